/** The least CPU time of some runs, which leaves out most of the engine's compiling. */
export function cpuMs(work: () => void): number {
  let least = Number.POSITIVE_INFINITY;
  for (let spent = 0, runs = 0; runs < 5 && (runs < 2 || spent < 700); runs++) {
    const before = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(before);
    least = Math.min(least, (user + system) / 1000);
    spent += (user + system) / 1000;
  }
  return least;
}
