import { createHash, timingSafeEqual } from "node:crypto";
import { isIP } from "node:net";
import { hostname } from "node:os";
import { LoraxError } from "../../core/errors.ts";

export interface AccessOptions {
  /** The address to listen on. */
  host: string;
  token: string | undefined;
  allowedOrigins: readonly string[];
}

export const whereTheTokenIs = "The daemon's owner gets the token from loraxd status --json.";

/** Who may talk to the daemon over the network. Every TCP listener applies these rules. */
export class Access {
  /** The address to listen on, without brackets. */
  readonly host: string;
  /** Only the daemon's owner may learn it. */
  readonly token: string | undefined;
  readonly #tokenDigest: Buffer | undefined;
  readonly #origins: Set<string>;
  readonly #hostNames: Set<string>;

  constructor({ host, token, allowedOrigins }: AccessOptions) {
    this.host = withoutBrackets(host.toLowerCase());
    if (!token && !isLoopback(this.host)) {
      throw new LoraxError("InvalidRequest", `Listening on ${host} needs a token, since others can reach it`, {
        hint: "Leave out --no-token.",
      });
    }
    this.token = token;
    this.#tokenDigest = token ? digestOf(token) : undefined;
    const origins = allowedOrigins.map(readOrigin);
    this.#origins = new Set(origins.map(({ protocol, host }) => `${protocol}//${host}`));
    this.#hostNames = new Set([this.host, ...origins.map((origin) => withoutBrackets(origin.hostname))]);
    if (!isLoopback(this.host)) this.#hostNames.add(hostname().toLowerCase());
  }

  /** True for anything if the daemon has no token. */
  acceptsToken(given: unknown): boolean {
    if (!this.#tokenDigest) return true;
    return typeof given === "string" && timingSafeEqual(digestOf(given), this.#tokenDigest);
  }

  /** Why a request with these `Host` and `Origin` headers is refused, if it is. */
  refusal(host: string | undefined, origin: string | undefined): LoraxError | undefined {
    const target = /^[\w.:[\]-]+$/.test(host ?? "") ? parseUrl(`http://${host}`) : undefined;
    if (!target || !this.#isOwnName(withoutBrackets(target.hostname))) return foreign("Host", host ?? "");
    if (origin === undefined || this.#origins.has(origin) || isOwnOrigin(origin, target)) return undefined;
    return foreign("Origin", origin);
  }

  /** A page can point a name of its own at this machine, but not an address. */
  #isOwnName(name: string): boolean {
    return isLoopback(name) || this.#hostNames.has(name) || (isIP(name) !== 0 && !isLoopback(this.host));
  }
}

/** Whether the page came from the listener that it calls. */
function isOwnOrigin(origin: string, target: URL): boolean {
  const page = parseUrl(origin);
  if (page?.protocol !== "http:" || page.port !== target.port) return false;
  return page.hostname === target.hostname || [page, target].every((url) => isLoopback(withoutBrackets(url.hostname)));
}

function isLoopback(name: string): boolean {
  return name === "localhost" || name === "::1" || (isIP(name) === 4 && name.startsWith("127."));
}

function withoutBrackets(name: string): string {
  return name.replace(/^\[(.*)\]$/, "$1");
}

function parseUrl(text: string): URL | undefined {
  return URL.canParse(text) ? new URL(text) : undefined;
}

function readOrigin(text: string): URL {
  const url = parseUrl(text);
  if (url?.host && url.pathname.length <= 1 && !text.includes("*")) return url;
  throw new LoraxError("InvalidRequest", `--allow-origin needs one origin, but got "${text}"`, {
    hint: "An origin is a scheme, a host and perhaps a port, such as http://localhost:3000.",
  });
}

function foreign(header: string, value: string): LoraxError {
  return new LoraxError("AccessDenied", `Foreign ${header}: ${value.slice(0, 200)}`, {
    hint: "Name it with --allow-origin if you trust it.",
  });
}

/** Digests have one length, so comparing them tells nothing about the token's. */
function digestOf(token: string): Buffer {
  return createHash("sha256").update(token).digest();
}
