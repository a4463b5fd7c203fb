import { afterAll, expect, test } from "bun:test";
import { spawnSync } from "node:child_process";
import { folderWith } from "../support/folder.ts";
import { binaryPath, startServer } from "../support/server.ts";

const cwd = folderWith({
  "a.ts": `enum Color { Red }
class Box {
  size = 1;
  /** Fills it. Slowly. */
  fill(item: string, times = 1) {}
}
it("works", () => {});
`,
  "b.ps1": "<#\n.NOTES\nOld.\n.SYNOPSIS\n  Gets a\n  thing\n.LINK\nx\n#>\nfunction Get-Thing { param([int] $Count) }\n",
});
const server = startServer(undefined, [], { cwd });
afterAll(() => server.finish());

test.each([
  [{}, "Color Box fill"],
  [{ detail: true }, "Color Red Box size fill works"],
  [{ detail: true, filters: ["fields", "enum_members"] }, "Red size"],
  [{ detail: true, exclusions: "enum_member,test" }, "Color Box size fill"],
  [{ filters: "tests" }, "works"],
  [{ filters: "enum_member" }, "Red"],
  [{ filters: "test", detail: false }, ""],
])("the context %j gives %s", async (context, names) => {
  const { result } = await server.ask({ command: "parse", file: "a.ts", context });
  expect(result.segments.map(({ name }) => name).join(" ")).toBe(names);
});

test("outline --detail prints parameters and the first sentence of a doc", () => {
  const { stdout } = spawnSync(binaryPath, ["outline", "--detail", "--type=method,function"], {
    cwd,
    encoding: "utf8",
  });
  expect(stdout).toBe(
    "a.ts:5: method fill(item: string, times?) in Box - Fills it.\nb.ps1:10: function Get-Thing(Count?: int) - Gets a thing\n",
  );
});
