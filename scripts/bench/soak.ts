// A million mixed good and bad messages: each must get its own answer, in order, in flat memory.
import { demand, megabytes, printHeader, printRow, rounded, verdict } from "./support/figures.ts";
import { Resident } from "./support/processes.ts";
import { cTree, installTree } from "./support/trees.ts";

const total = 1_000_000;
const batchSize = 2000;

/** A message for an id, and what its answer must contain. */
type Kind = [message: (id: number) => string, expected: string];

function kindsOf(files: string[]): Kind[] {
  const json = (fields: (id: number) => object) => (id: number) => JSON.stringify({ ...fields(id), id });
  const python = (id: number): object => ({ language: "python", source: `def f${id}(a):\n    return g(a)\n` });
  const context = { includeContent: false, filters: "macro" };
  return [
    [json(() => ({ command: "ping" })), '"pong"'],
    [json((id) => ({ command: "parse", ...python(id) })), '"segmentCount":1'],
    [json((id) => ({ command: "parse", file: files[id % files.length], context })), '"status":"ok"'],
    [json((id) => ({ command: "query", ...python(id), query: "(call) @call" })), '"captureCount":1'],
    [json((id) => ({ command: "check", language: "c", source: `int f${id}( {` })), '"valid":false'],
    [json((id) => ({ command: "query", ...python(id), query: `(node${id % 7}) @x` })), '"InvalidQuery"'],
    [json((id) => ({ command: "parse", file: `missing-${id}.c` })), '"FileNotFound"'],
    [json((id) => ({ command: `command${id}` })), '"UnknownCommand"'],
    [(id) => JSON.stringify({ command: "cancel", target: -1, id }, null, 2), '"cancelled":0'],
    [(id) => `{"command": garbage ${id}`, '"InvalidJson"'],
    [(id) => `[${id}]`, '"ProtocolError"'],
  ];
}

export async function run(): Promise<void> {
  const kinds = kindsOf(installTree(cTree).files.filter((file) => file.endsWith(".c")));
  const kindOf = (id: number): Kind => kinds[id % kinds.length] as Kind;
  const resident = new Resident();
  const memory: number[] = [];
  const started = performance.now();
  let wrong = 0;
  for (let first = 0; first < total; first += batchSize) {
    const text = Array.from({ length: batchSize }, (_, index) => `${kindOf(first + index)[0](first + index)}\n`).join(
      "",
    );
    await resident.exchange(text, batchSize, (line, index) => {
      const answer = line.toString("latin1");
      const isOwn = answer.endsWith(`"id":${first + index}}`) || answer.includes('"ProtocolError"');
      if (!isOwn || !answer.includes(kindOf(first + index)[1])) wrong++;
    });
    if ((first + batchSize) % (total / 10) === 0) memory.push(await resident.rss());
  }
  const seconds = (performance.now() - started) / 1000;
  await resident.close();
  demand(wrong === 0, `${wrong} answers were wrong or out of order`);
  const growth = (memory.at(-1) ?? 0) / (memory[1] ?? 0);
  printHeader("measure", "figures", "ratio", "target");
  printRow(
    "a million mixed messages",
    `${wrong} wrong, lost or crossed; ${rounded(seconds)} s`,
    "",
    verdict("0", wrong === 0),
  );
  const title = "memory after each 100,000, and the last against the second";
  printRow(title, memory.map(megabytes).join(", "), rounded(growth), verdict("at most 1.2", growth <= 1.2));
}
