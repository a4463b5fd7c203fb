const intervalMs = 1000;

/**
 * Calls `onEnd` when a process has ended, and gives the function that stops the watch. One that cannot be seen from
 * the start is not watched: that is how an editor looks to a server in a container.
 */
export function watchProcess(pid: number, onEnd: () => void): () => void {
  const timer = exists(pid) ? setInterval(() => exists(pid) || onEnd(), intervalMs) : undefined;
  return () => clearInterval(timer);
}

function exists(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
