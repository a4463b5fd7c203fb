/** The process's standard input. It is read only as fast as the stream is. */
export function standardInput(): ReadableStream<Uint8Array> {
  if (typeof Bun !== "undefined") return Bun.stdin.stream();
  const chunks: AsyncIterator<Uint8Array> = process.stdin[Symbol.asyncIterator]();
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await chunks.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
  });
}

/** The process's standard output. A write ends when the system has taken it, and fails once the reader has gone. */
export function standardOutput(): WritableStream<string> {
  // The write's callback gets the same error.
  process.stdout.on("error", () => {});
  return new WritableStream({
    write: (text) =>
      new Promise((resolve, reject) => process.stdout.write(text, (error) => (error ? reject(error) : resolve()))),
  });
}

/** Whether an error only says that nobody reads our output any more. */
export function isClosedPipe(error: unknown): boolean {
  const { code, name } = (error ?? {}) as NodeJS.ErrnoException;
  return name === "BrokenPipe" || ["EPIPE", "EOF", "ECONNRESET", "EBADF", "ERR_STREAM_DESTROYED"].includes(code ?? "");
}
