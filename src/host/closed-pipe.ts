/** Whether an error only says that nobody reads our output any more. */
export function isClosedPipe(error: unknown): boolean {
  const { code, name } = (error ?? {}) as NodeJS.ErrnoException;
  return name === "BrokenPipe" || ["EPIPE", "EOF", "ECONNRESET", "EBADF", "ERR_STREAM_DESTROYED"].includes(code ?? "");
}

const writeFailures = new Map([
  ["ENOSPC", "the disk is full"],
  ["EDQUOT", "the disk quota is used up"],
  ["EFBIG", "the file has reached its size limit"],
  ["EIO", "the device failed"],
]);

/** What went wrong, if an error says that our output could not be stored. */
export function writeFailure(error: unknown): string | undefined {
  return writeFailures.get((error as NodeJS.ErrnoException | undefined)?.code ?? "");
}
