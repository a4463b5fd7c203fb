// Reads revisions through git's plumbing. What a client typed reaches git only on its standard input, or as a literal
// path after `--`. None of these commands runs a hook or a filter, or fetches.
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { parse } from "node:path";
import { buffer, text } from "node:stream/consumers";
import { LoraxError } from "../../core/errors.ts";
import { cancelledError } from "../run/stop-reasons.ts";

export interface TreeEntry {
  /** From the folder that was asked, with slashes. */
  name: string;
  kind: "file" | "symlink" | "submodule";
  id: string;
  size: number;
}

const kinds: Record<string, TreeEntry["kind"]> = { "120000": "symlink", "160000": "submodule" };

const environment = {
  // A git hook sets these for its own repository and folder.
  GIT_DIR: undefined,
  GIT_WORK_TREE: undefined,
  GIT_INDEX_FILE: undefined,
  // A partial clone would else fetch what it lacks, by a command of its own choosing.
  GIT_NO_LAZY_FETCH: "1",
  GIT_ALLOW_PROTOCOL: "",
};

/** Git, as seen from one folder. Its processes end when the signal aborts. */
export class Git {
  readonly #folder: string;
  readonly #signal: AbortSignal;

  constructor(folder: string, signal: AbortSignal) {
    this.#folder = folder;
    this.#signal = signal;
  }

  async isInWorkTree(): Promise<boolean> {
    return (await this.#run(["rev-parse", "--is-inside-work-tree"]).catch(() => "")).startsWith("true");
  }

  /** The id of the commit that a revision names, if there is one. The empty tree stands for the time before the first. */
  async find(revision: string): Promise<string | undefined> {
    if (/\p{Cc}/u.test(revision)) return undefined;
    const ask = async (name: string): Promise<string[]> =>
      /^([\da-f]{40,64}) (\w+) (\d+)\n$/.exec(await this.#run(["cat-file", "--batch-check"], `${name}\n`)) ?? [];
    const [, id, type, size] = await ask(revision);
    if (type === "tag") return (await ask(`${id}^{commit}`))[1];
    // Any other tree, as in `HEAD:private`, could lie outside the folder.
    return type === "commit" || (type === "tree" && size === "0") ? id : undefined;
  }

  /** Takes two ids. */
  async mergeBase(a: string, b: string): Promise<string | undefined> {
    return (await this.#run(["merge-base", a, b]).catch(() => undefined))?.trim();
  }

  /** All that a commit has at or under a path. */
  async list(id: string, path: string): Promise<TreeEntry[]> {
    const output = await this.#run(["ls-tree", "-r", "-l", "-z", id, "--", path]);
    return [...output.matchAll(/(\d+) \w+ (\w+) +(\S+)\t([^\0]*)\0/g)].map(
      ([, mode = "", id = "", size, name = ""]) => ({
        name,
        kind: kinds[mode] ?? "file",
        id,
        size: Number(size) || 0,
      }),
    );
  }

  /** The files that a sparse checkout leaves off the disk. */
  async listUnchecked(path: string): Promise<string[]> {
    const entries = (await this.#run(["ls-files", "-t", "-z", "--", path])).split("\0");
    return entries.filter((entry) => entry.startsWith("S ")).map((entry) => entry.slice(2));
  }

  #batch: { child: ChildProcessWithoutNullStreams; chunks: AsyncIterator<Buffer> } | undefined;
  #lastRead: Promise<unknown> = Promise.resolve();

  /** A file's content, unless the repository lacks it. One process serves all, in turn. */
  read(id: string): Promise<Uint8Array | undefined> {
    const reading = this.#lastRead.then(() => this.#readNext(id));
    this.#lastRead = reading.catch(() => {});
    return reading;
  }

  async #readNext(id: string): Promise<Uint8Array | undefined> {
    if (this.#signal.aborted) throw cancelledError();
    if (!this.#batch) {
      const child = this.#start(["cat-file", "--batch=%(objectsize)"]);
      child.stderr.resume();
      this.#batch = { child, chunks: child.stdout[Symbol.asyncIterator]() };
    }
    const { child, chunks } = this.#batch;
    child.stdin.write(`${id}\n`);
    // The answer is a line with the size, then the content and a line end.
    const parts: Buffer[] = [];
    let [length, start, size] = [0, 0, 0];
    while (start === 0 || length <= start + size) {
      const { value, done } = await chunks.next();
      if (done) {
        this.#batch = undefined;
        return undefined;
      }
      length += value.length;
      parts.push(value);
      if (start > 0) continue;
      const head = Buffer.concat(parts);
      start = head.indexOf("\n") + 1;
      size = Number(head.toString("latin1", 0, start));
      if (Number.isNaN(size)) return undefined;
    }
    return Buffer.concat(parts).subarray(start, start + size);
  }

  #start(args: string[]): ChildProcessWithoutNullStreams {
    const child = spawn("git", ["-C", this.#folder, "-c", "core.fsmonitor=", "--literal-pathspecs", ...args], {
      // Windows looks for a program in this folder first, and a repository could bring a `git.exe`.
      cwd: parse(process.execPath).root,
      env: { ...process.env, ...environment },
      signal: this.#signal,
      windowsHide: true,
    });
    child.on("error", () => {}).stdin.on("error", () => {});
    return child;
  }

  async #run(args: string[], input = ""): Promise<string> {
    try {
      const child = this.#start(args);
      const ended = new Promise((resolve, reject) => child.on("close", resolve).on("error", reject));
      child.stdin.end(input);
      const [output, complaint, code] = await Promise.all([buffer(child.stdout), text(child.stderr), ended]);
      if (code === 0) return output.toString();
      throw new Error(complaint.replace(/^fatal: /, "").split("\n", 1)[0]);
    } catch (error) {
      if (this.#signal.aborted) throw cancelledError();
      const { code, message } = error as NodeJS.ErrnoException;
      throw new LoraxError("NotFound", code === "ENOENT" ? "git is not installed" : `git says: ${message}`);
    }
  }
}

/** Whether git would give these bytes this id, as they are or with LF for CRLF. */
export function hasBlobId(bytes: Uint8Array, { id, size }: Pick<TreeEntry, "id" | "size">): boolean {
  if (bytes.length < size) return false;
  const own = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const content = bytes.length === size ? own : Buffer.from(own.toString("latin1").replaceAll("\r\n", "\n"), "latin1");
  const hash = createHash(id.length === 40 ? "sha1" : "sha256");
  return content.length === size && hash.update(`blob ${size}\0`).update(content).digest("hex") === id;
}
