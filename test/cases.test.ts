import { afterAll, expect, test } from "bun:test";
import expected from "./cases/expected.json";
import { startServer } from "./support/server.ts";

const server = startServer();
afterAll(() => server.finish());

test.each(Object.entries(expected))("%s", async (file, { definitions }) => {
  const context = { filters: ["function", "method", "constructor", "class", "subroutine"] };
  const { result } = await server.ask({ command: "parse", file, context });
  expect(result.segments.map(({ name, startLine, endLine }) => [name, startLine, endLine])).toEqual(definitions);
  const checked = await server.ask({ command: "check", file });
  expect(checked.result.valid).toBe(file !== "ts-unfinished-catch-hang.ts");
});
