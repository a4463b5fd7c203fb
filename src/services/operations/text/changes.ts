// The result of `diff` as lines, and as Markdown for a pull request.
import { type Change, changeKinds } from "../../../core/changes/change.ts";
import type { Gaps } from "../../protocol/results.ts";
import { clip, excerpt } from "./page.ts";
import { type Paint, printable, type Style } from "./paint.ts";

const styles: Partial<Record<Change["change"], Style>> = { added: "green", removed: "red" };

const maxListedGaps = 20;

export function changeLine(change: Change, paint: Paint): string {
  const where = `${paint("magenta", change.file)}:${paint("green", change.startLine)}:`;
  const kind = paint(styles[change.change] ?? "yellow", change.change);
  return `${where} ${kind} ${describe(change, (code) => paint("bold", code))}`;
}

export function changesInMarkdown({ changes, errors, unparsed }: { changes: Change[] } & Gaps): string {
  const counts = changeKinds.map((kind) => [changes.filter(({ change }) => change === kind).length, kind] as const);
  const summary = counts.filter(([count]) => count > 0).map(([count, kind]) => `${count} ${kind}`);
  const lines = [changes.length > 0 ? `**Changes in the code:** ${summary.join(", ")}` : "No changes in the code."];
  for (const [index, change] of changes.entries()) {
    if (change.file !== changes[index - 1]?.file) lines.push("", `#### ${codeSpan(change.file)}`, "");
    lines.push(`- **${change.change}** ${describe(change, codeSpan)} (line ${change.startLine})`);
  }
  const gap = (heading: string, files: string[]): void => {
    const more = files.length > maxListedGaps ? `, and ${files.length - maxListedGaps} more` : "";
    if (files.length > 0)
      lines.push("", `${heading}: ${files.slice(0, maxListedGaps).map(codeSpan).join(", ")}${more}`);
  };
  gap(
    "Not compared",
    errors.map(({ file = "" }) => file),
  );
  gap("Syntax errors may blur the changes in", unparsed);
  return `${lines.join("\n")}\n`;
}

/** All that comes from a file goes through `code`. */
function describe(now: Change, code: (text: string) => string): string {
  const { change, type, qualifiedName, file, before } = now;
  if (change === "other") return "code outside definitions";
  const subject = `${type} ${code(excerpt(qualifiedName))}`;
  if (!before || change === "body") return subject;
  if (change === "signature") return `${subject}${signatureChange(before, now, code)}`;
  const origin = before.file === file ? "" : ` in ${code(before.file)}`;
  return `${subject}, was ${code(excerpt(before.qualifiedName))}${origin}`;
}

type Header = Pick<Change, "signature" | "parameters">;

/** The parameters that came, went or changed, or else the two headers. */
function signatureChange(before: Header, after: Header, code: (text: string) => string): string {
  const written = ({ parameters = [] }: Header): Map<string, string> =>
    new Map(
      parameters.map(({ name, type, default: value, required }) => [
        name,
        excerpt(`${name}${required || value ? "" : "?"}${type ? `: ${type}` : ""}${value ? ` = ${value}` : ""}`, 80),
      ]),
    );
  const [olds, news] = [written(before), written(after)];
  const parts = [...new Set([...olds.keys(), ...news.keys()])].flatMap((name) => {
    const [old, now] = [olds.get(name), news.get(name)];
    if (old === now) return [];
    return old && now ? `${code(old)} becomes ${code(now)}` : `${now ? "gains" : "loses"} ${code(now ?? old ?? "")}`;
  });
  if (parts.length > 0) return `: ${parts.slice(0, 10).join(", ")}${parts.length > 10 ? ", ..." : ""}`;
  const [old = "", now = ""] = [before.signature, after.signature].map((text) => text && clip(text, 200));
  return old === now ? "" : `: ${code(old)} becomes ${code(now)}`;
}

/** Inside one, no name can become a link, a mention or HTML. */
function codeSpan(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 0);
  const [fence, space] = ["`".repeat(longest + 1), longest > 0 || text === "" ? " " : ""];
  return `${fence}${space}${printable(text)}${space}${fence}`;
}
