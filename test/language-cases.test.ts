// Each file in cases/languages is a test. Its answer is in expected.json there, which is model-labelled.
import { afterAll, expect, test } from "bun:test";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import expected from "./cases/languages/expected.json";
import { casesFolder, startServer } from "./support/server.ts";

const folder = join(casesFolder, "languages");
const server = startServer(undefined, [], { cwd: folder });
afterAll(() => server.finish());

test.each(readdirSync(folder).filter((name) => name !== "expected.json"))("%s", async (file) => {
  const { valid, types, segments } = expected[file];
  if (valid !== undefined) expect((await server.ask({ command: "check", file })).result.valid).toBe(valid);
  if (segments === undefined) return;
  const { result } = await server.ask({ command: "parse", file });
  const found = result.segments.filter(({ type }) => types.includes(type));
  expect(found.map(({ name, startLine, endLine }) => [name, startLine, endLine])).toEqual(segments);
});
