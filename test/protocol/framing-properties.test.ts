import { expect, test } from "bun:test";
import { JsonScanner } from "../../src/adapters/stdio/json-scanner.ts";
import { serveStdio } from "../../src/adapters/stdio/serve-stdio.ts";
import { Services } from "../../src/services/services.ts";
import { defaultSettings } from "../../src/services/settings.ts";
import { seeded } from "../support/random.ts";

const pieces = [
  '{"command":"cancel","id":"é😀"}',
  '{\n  "command": "cancel",\n  "id": -1.5e+3\n}',
  '{"command":"nope","a":[true,false,null,{},0.1,"\\u00e9\\n"]}',
  `{"command":"cancel","id":"${"ü".repeat(70)}"}`,
  ...["\n", "\n", "\r\n", " ", "\ufeff", "{", "}", "[", '"', "\\", ",", ":", "12", "junk", '{"a":'],
];

async function responsesTo(chunks) {
  const input = new ReadableStream({
    start(controller) {
      for (const chunk of chunks) controller.enqueue(chunk);
      controller.close();
    },
  });
  let output = "";
  const sink = new WritableStream({
    write(text) {
      output += text;
    },
  });
  await serveStdio(input, sink, new Services({ ...defaultSettings(), maxMessageBytes: 100 }));
  return output;
}

test("any split of the same bytes gives the same responses, and the last request is served", async () => {
  const random = seeded(1);
  for (let round = 0; round < 300; round++) {
    const noise = Array.from({ length: random.below(14) }, () => random.pick(pieces)).join("");
    const text = `${noise}\n{"command":"cancel","id":"last"}\n`;
    const bytes = random.pick([
      Buffer.from(text),
      Buffer.concat([Buffer.from([0x20, random.below(256)]), Buffer.from(text)]),
      Buffer.from(`\ufeff${text}`, "utf16le"),
    ]);
    const chunks = [];
    for (let start = 0; start < bytes.length; start += chunks.at(-1).length) {
      chunks.push(bytes.subarray(start, start + 1 + random.below(random.pick([1, 7, 200]))));
    }
    const whole = await responsesTo([bytes]);
    expect(await responsesTo(chunks)).toBe(whole);
    expect(JSON.parse(whole.trimEnd().split("\n").at(-1))).toMatchObject({ status: "ok", id: "last" });
  }
});

test("the scanner accepts exactly what JSON.parse accepts", () => {
  const random = seeded(2);
  let valid = 0;
  for (let round = 0; round < 20_000; round++) {
    const base = random.pick(pieces.slice(0, 3));
    const at = 1 + random.below(base.length - 1);
    const text = base.slice(0, at) + random.pick([...'{}[]",:\\01.e-+u t\n', ""]) + base.slice(at + random.below(3));
    const scanner = new JsonScanner();
    let verdict = "more";
    let index = 0;
    while (verdict === "more" && index < text.length) verdict = scanner.step(text[index++]);
    let parses = true;
    try {
      JSON.parse(text);
      valid++;
    } catch {
      parses = false;
    }
    expect([text, verdict === "done" && text.slice(index).trim() === ""]).toEqual([text, parses]);
  }
  expect(valid).toBeGreaterThan(1000);
});
