import { expect, test } from "bun:test";
import { once } from "node:events";
import { readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { basename, dirname, join } from "node:path";
import { startDaemon } from "../support/daemon.ts";
import { folderWith } from "../support/folder.ts";
import { underWine } from "../support/platform.ts";
import { granteesOf, loraxd, setSecurity } from "./support.ts";

const root = folderWith({ "a.c": "int f() {}" });
const own = ["SY", "user"];

/** A folder in which everyone may do this, and so in all that is made in it. */
function folderOpenTo(rights) {
  const folder = folderWith();
  setSecurity(folder, `D:P(A;OICI;FA;;;OW)(A;OICI;FA;;;BA)(A;OICI;${rights};;;WD)`);
  return folder;
}

test("the pipe and the token are for their owner alone, wherever the profile is", async () => {
  const profile = folderOpenTo("FA");
  const daemon = await startDaemon(root, [], { env: { LOCALAPPDATA: profile } });
  const token = join(profile, "loraxd", "token");
  expect([daemon.addresses.gRPC, token, dirname(token)].map(granteesOf)).toEqual([own, own, own]);
  const env = { LORAXD_SOCKET: daemon.addresses.gRPC };
  expect(JSON.parse(loraxd(root, ["status", "--json"], env).stdout).token).toBe(daemon.token);
  expect(loraxd(root, ["stop"], env).status).toBe(0);
  expect([await daemon.exited, daemon.printed.stderr]).toEqual([0, ""]);
  expect(loraxd(root, ["status"], env)).toMatchObject({ status: 1, stdout: expect.stringContaining("No daemon") });
});

test("a token that others may read is refused", async () => {
  const profile = folderWith({ "loraxd/token": "a".repeat(48) });
  setSecurity(join(profile, "loraxd", "token"), "D:P(A;;FA;;;OW)(A;;FR;;;WD)");
  await expect(startDaemon(root, [], { env: { LOCALAPPDATA: profile } })).rejects.toThrow("could know the token");
});

// Only Wine lets a process give its pipe away.
test.if(underWine)("another user's pipe is neither asked nor taken for a daemon", async () => {
  const pipe = `\\\\.\\pipe\\${basename(folderWith())}`;
  const stranger = createServer((socket) => socket.on("error", () => {}).resume());
  await once(stranger.listen(pipe), "listening");
  setSecurity(pipe, "O:S-1-5-21-1-2-3-1001");
  await expect(startDaemon(root, [`--socket=${pipe}`])).rejects.toThrow(`Another user has ${pipe}`);
  expect(loraxd(root, ["status"], { LORAXD_SOCKET: pipe }).stderr).toContain("belongs to another user");
  stranger.close();
});

test("an index is for its owner alone, also on a drive that is open to all", () => {
  const home = join(folderOpenTo("FA"), "indexes");
  expect(loraxd(root, ["index"], { LORAXD_INDEX_DIR: home }).status).toBe(0);
  expect([home, join(home, readdirSync(home)[0])].map(granteesOf)).toEqual([own, own]);
});

test.each([
  ["FA", "could put a false index"],
  ["FRFX", "could read an index"],
])("a folder with other files, in which everyone has %s, gets no index", (rights, message) => {
  const home = folderOpenTo(rights);
  writeFileSync(join(home, "notes.txt"), "");
  expect(loraxd(root, ["index"], { LORAXD_INDEX_DIR: home }).stderr).toContain(message);
  expect([readdirSync(home), granteesOf(home)]).toEqual([["notes.txt"], expect.arrayContaining(["WD"])]);
});
