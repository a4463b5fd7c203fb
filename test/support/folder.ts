import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { settledStamp } from "../../src/host/files.ts";

/** `npm test` makes one folder for all of a run's files, and removes it afterwards. */
const parent = process.env.LORAXD_TEST_FOLDER ?? tmpdir();

/** A new folder with these files, given as `{ "src/a.c": "..." }`. */
export function folderWith(files = {}) {
  const folder = realpathSync.native(mkdtempSync(join(parent, "loraxd-")));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Waits until a file is old enough for what is read from it to be remembered. */
export async function settled(path) {
  while (settledStamp(path) === undefined) await Bun.sleep(20);
}
