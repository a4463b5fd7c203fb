import { connect } from "node:net";
import { connectDaemon } from "../../../src/clients/typescript/daemon/index.ts";
import { megabytes, printRow, rounded, verdict } from "../support/figures.ts";
import { type Addresses, headers } from "./running-daemon.ts";

const clientCount = 256;
const watchMs = 15_000;

/** Its answer takes 5 MB. */
export const largeFile = { name: "large.py", text: `def f():\n  "${"x".repeat(5e6)}"\n` };

/** The daemon's memory, and what one more client gets, while many clients never read their answers. */
export async function stalledReaders({ REST, gRPC }: Addresses): Promise<void> {
  const body = JSON.stringify({ file: largeFile.name });
  const head = `Host: localhost\r\nAuthorization: ${headers.Authorization}\r\nContent-Length: ${body.length}`;
  const client = await connectDaemon({ socket: gRPC });
  const before = (await client.info()).rssBytes;
  const started = performance.now();
  const sockets = Array.from({ length: clientCount }, () => {
    const socket = connect(Number(new URL(REST).port), "127.0.0.1").pause();
    socket.on("error", () => {}).write(`POST /api/parse HTTP/1.1\r\n${head}\r\n\r\n${body}`);
    return socket;
  });
  const readOne = async (): Promise<number> => {
    for (;;) {
      await Bun.sleep(500);
      const response = await fetch(`${REST}/api/parse`, { method: "POST", headers, body });
      if ((await response.text()).length > largeFile.text.length) return performance.now() - started;
    }
  };
  const served = readOne();
  let peak = before;
  while (performance.now() - started < watchMs) {
    peak = Math.max(peak, (await client.info()).rssBytes);
    await Bun.sleep(100);
  }
  const figures = `${megabytes(before)} before, ${megabytes(peak)} at most; another is served after ${rounded((await served) / 1000)} s`;
  for (const socket of sockets) socket.destroy();
  client.close();
  printRow(
    `${clientCount} clients that never read 5 MB`,
    figures,
    "",
    verdict("less than the answers take", peak < clientCount * largeFile.text.length),
  );
}
