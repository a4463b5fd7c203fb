// What a test may need of the system, for `test.if(...)`. Linux has it all, and there a skipped test fails the run.

/** `sh`, signals, modes, owners, FIFOs and /dev. */
export const posix = process.platform !== "win32";

/** The real kernel's /proc, /dev/full and util-linux. */
export const linux = process.platform === "linux";

/** `npm run test:windows` runs Bun for Windows, with no git, Node or Deno beside it. */
export const underWine = !posix && Boolean(process.env.WINEPREFIX);

/** Wine 10 makes no symbolic link and no junction. */
export const hasLinks = !underWine;
