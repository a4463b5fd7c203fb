import { inProcess, restApi } from "../adapters/http/rest-api.ts";
import type { RestEndpoint } from "../adapters/mcp/rest-client.ts";
import { serveMcpStdio } from "../adapters/mcp/serve-mcp-stdio.ts";
import type { Arguments, Command } from "./command.ts";
import { readToken, rootFlag, socketFlag, takeRoots } from "./daemon-flags.ts";
import { usageError } from "./read-arguments.ts";

export const mcp: Command = {
  operands: "",
  flags: {
    ...rootFlag,
    "allow-write": { help: "let the tools that rewrite code change files under the roots" },
    url: { value: "url", help: "use a running daemon's REST API, such as http://127.0.0.1:7778" },
    token: { value: "secret", help: "that daemon's token (default: $LORAXD_TOKEN; your own daemon's is found)" },
    ...socketFlag,
  },
  async run(args, services) {
    const mayWrite = args.has("allow-write");
    const endpoint = args.has("url")
      ? remote(args)
      : { ...inProcess(restApi({ services, roots: takeRoots(args), mayWrite })), mayWrite };
    await serveMcpStdio(endpoint, services.settings.maxMessageBytes);
    return 0;
  },
};

function remote(args: Arguments): RestEndpoint {
  const url = args.text("url") ?? "";
  if (args.has("root")) throw usageError("--root cannot go with --url: the daemon has its own roots");
  if (args.has("map")) throw usageError("--map cannot go with --url: give it to the daemon");
  if (args.has("allow-write")) throw usageError("--allow-write cannot go with --url: the daemon's ports never write");
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
    throw usageError(`--url needs a URL such as http://127.0.0.1:7778, but got "${url}"`);
  }
  const token = readToken(args);
  const send = async (request: Request): Promise<Response> => {
    if (token) return fetch(request);
    const { fetchWithOwnToken } = await import("./own-daemon.ts");
    return fetchWithOwnToken(request, args.text("socket"));
  };
  return { url: url.replace(/(?:\/api)?\/?$/, ""), token, fetch: send };
}
