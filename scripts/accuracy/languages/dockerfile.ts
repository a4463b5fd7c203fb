import { readFileSync } from "node:fs";
import { DockerfileParser, From } from "dockerfile-ast";
import type { Located, Reference, Verdict } from "../reference.ts";

function read(file: string): Verdict {
  const definitions: Located[] = [];
  for (const instruction of DockerfileParser.parse(readFileSync(file, "utf8")).getInstructions()) {
    const { start, end } = instruction.getRange();
    if (instruction instanceof From) {
      const name = instruction.getBuildStage() ?? instruction.getImage() ?? "";
      definitions.push({ name, startLine: start.line + 1, endLine: 0 });
    }
    const stage = definitions.at(-1);
    if (stage) stage.endLine = end.line + 1;
  }
  // This parser accepts any text.
  return { valid: true, definitions };
}

export const reference: Reference = {
  corpora: [
    { registry: "debian-source", name: "grpc", version: "1.51.1-3", folder: "tools/dockerfile" },
    { registry: "debian-source", name: "protobuf", version: "3.21.12-3+deb12u1" },
  ],
  extensions: ["", ".dockerfile"],
  types: ["stage"],
  oracle: { name: "dockerfile-ast", read: (files) => files.map(read) },
};
