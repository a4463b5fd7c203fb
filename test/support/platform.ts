// What a test may need of the system, for `test.if(...)`. Linux has it all, and there a skipped test fails the run.
import { sep } from "node:path";

/** `sh`, signals, modes, owners, FIFOs and /dev. */
export const posix = process.platform !== "win32";

/** `/proc`. */
export const linux = process.platform === "linux";

/** `npm run test:windows` runs Bun for Windows, with neither git nor Deno nor the build tools beside it. */
export const underWine = !posix && Boolean(process.env.WINEPREFIX);

/** Wine 10 makes no symbolic link and no junction. */
export const hasLinks = !underWine;

/** A text with this system's separator in its paths. */
export const native = (text) => text.replaceAll("/", sep);
