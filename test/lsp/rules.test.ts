import { expect, test } from "bun:test";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { folderWith } from "../support/folder.ts";
import { range, stdioClient, uriOf } from "./client.ts";

const rule = `
id: no-iex
language: powershell
severity: warning
message: Do not run $CODE.
url: https://example.com/no-iex
ignores: [vendor/**]
rule: { pattern: Invoke-Expression $CODE }
fix: [{ title: Call it, template: '& $CODE' }, { title: Remove it, template: '' }]
`;

async function started(files, initializationOptions) {
  const root = folderWith(files);
  const client = stdioClient();
  await client.initialize({ rootUri: uriOf(root), initializationOptions });
  await client.notify("initialized", {});
  const latest = (file) => client.published.findLast(({ uri }) => uri === uriOf(root, file))?.diagnostics;
  const settled = (file, count) => client.until(() => latest(file)?.length === count && latest(file));
  const save = (file, text) => {
    writeFileSync(join(root, file), text);
    return client.notify("textDocument/didSave", { textDocument: { uri: uriOf(root, file) } });
  };
  return { root, client, latest, settled, save };
}

test("a document's findings follow its text, and their fixes are code actions", async () => {
  const { root, client } = await started({ "checks/a.yml": rule }, { rules: "checks" });
  const uri = uriOf(root, "a.ps1");
  const [finding] = await client.open(uri, "'😀'; iex $a\r\n");
  expect(finding).toEqual({
    range: range(0, 6, 0, 12),
    severity: 2,
    code: "no-iex",
    codeDescription: { href: "https://example.com/no-iex" },
    source: "loraxd",
    message: "Do not run $a.",
  });
  const actionsAt = (place) => client.about("textDocument/codeAction", uri, { range: place, context: {} });
  const actions = await actionsAt(range(0, 7, 0, 7));
  expect(actions.map(({ title, edit, diagnostics }) => [title, edit.changes[uri], diagnostics])).toEqual([
    ["Call it", [{ range: finding.range, newText: "& $a" }], [finding]],
    ["Remove it", [{ range: finding.range, newText: "" }], [finding]],
  ]);
  expect(await actionsAt(range(0, 0, 0, 1))).toEqual([]);
  expect(await client.edit(uri, { range: range(0, 12, 0, 12), text: " # ast-grep-ignore" })).toEqual([]);
  expect(await client.open(uriOf(root, "vendor/a.ps1"), "iex $a")).toEqual([]);
  await client.stop();
});

test("the files that are not open have their findings too, which follow the files and the rules", async () => {
  const files = { "sgconfig.yml": "ruleDirs: [r]", "r/a.yml": rule, "a.ps1": "iex 1\niex 2", "vendor/b.ps1": "iex 1" };
  const { root, client, latest, settled, save } = await started(files);
  expect((await settled("a.ps1", 2))[1].range).toEqual(range(1, 0, 1, 5));
  expect(latest("vendor/b.ps1")).toBeUndefined();
  expect(await client.open(uriOf(root, "a.ps1"), "iex 1")).toHaveLength(1);
  await client.close(uriOf(root, "a.ps1"));
  await settled("a.ps1", 2);
  await save("c.ps1", "iex 3");
  await settled("c.ps1", 1);

  await save("r/a.yml", rule.replace("rule:", "rul:"));
  await settled("c.ps1", 0);
  expect(await client.open(uriOf(root, "a.ps1"), "iex (")).toMatchObject([{ code: "SyntaxError" }]);
  expect(client.shown).toMatchObject([{ type: 1, message: expect.stringContaining("a.yml:8:1: The key rul") }]);
  await save("r/a.yml", rule.replace("warning", "hint"));
  expect(await settled("c.ps1", 1)).toMatchObject([{ severity: 4 }]);
  await client.stop();
});
