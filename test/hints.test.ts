import { expect, test } from "bun:test";
import { readdirSync, readFileSync } from "node:fs";
import { fromRoot } from "../scripts/build/root.ts";
import { forAgents } from "../src/adapters/mcp/hints.ts";
import { forThePage } from "../src/clients/playground/hints.ts";

test("each phrase that a surface rewords is still in a hint", () => {
  const sources = ["core", "host", "services"].flatMap((folder) =>
    readdirSync(fromRoot("src", folder), { recursive: true })
      .filter((file) => file.endsWith(".ts"))
      .map((file) => readFileSync(fromRoot("src", folder, file), "utf8")),
  );
  const phrases = Object.keys({ ...forAgents, ...forThePage });
  expect(phrases.filter((phrase) => !sources.some((text) => text.includes(phrase)))).toEqual([]);
});
