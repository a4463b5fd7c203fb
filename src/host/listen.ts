import { type AddressInfo, isIPv6, type Server } from "node:net";
import { LoraxError } from "../core/errors.ts";

export interface Port {
  number: number;
  /** The flag that changes it, for messages. */
  flag: string;
}

/** Makes a TCP or HTTP server listen, and gives `address:port` as it got them. */
export function listen(server: Server, host: string, port: Port): Promise<string> {
  return new Promise((resolve, reject) => {
    // It stays, since a later error, such as a failed accept, must not end the process.
    server.on("error", (error) => reject(listenError(error, inBrackets(host), port)));
    server.listen(port.number, host, () => {
      const bound = server.address() as AddressInfo;
      resolve(`${inBrackets(bound.address)}:${bound.port}`);
    });
  });
}

function inBrackets(host: string): string {
  return isIPv6(host) ? `[${host}]` : host;
}

function listenError({ code, message }: NodeJS.ErrnoException, host: string, { number, flag }: Port): LoraxError {
  const hint = "Port 0 picks a free one.";
  if (code === "EADDRINUSE")
    return new LoraxError("Busy", `Port ${number} is in use: change it with ${flag}`, { hint });
  if (code === "EACCES") {
    return new LoraxError("AccessDenied", `Port ${number} is not allowed: change it with ${flag}`, { hint });
  }
  return new LoraxError("InvalidRequest", `Cannot listen on ${host}:${number}: ${message}`, { hint: "Check --host." });
}
