/** Whether an error only says that nobody reads our output any more. */
export function isClosedPipe(error: unknown): boolean {
  const { code, name } = (error ?? {}) as NodeJS.ErrnoException;
  return name === "BrokenPipe" || ["EPIPE", "EOF", "ECONNRESET", "EBADF", "ERR_STREAM_DESTROYED"].includes(code ?? "");
}
