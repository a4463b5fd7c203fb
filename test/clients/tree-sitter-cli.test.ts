// The same queries, on the same files, through the native tree-sitter CLI.
import { afterAll, describe, expect, test } from "bun:test";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { readManifests } from "../../scripts/build/manifests.ts";
import { fromRoot } from "../../scripts/build/root.ts";
import { run } from "../../scripts/build/run.ts";
import { condaTool, debianTool } from "../../scripts/build/tools.ts";
import { validateQuery } from "../../src/core/search/query/validate-query.ts";
import { regexCases, regexSubjects } from "../query/regex-cases.ts";
import { capturesIn, packageQueries, parse, samplesOf } from "../query/support.ts";
import { engine } from "../support/engine.ts";

const cli = condaTool("tree-sitter", "tree-sitter-cli=0.26.7");
const scratch = mkdtempSync(join(tmpdir(), "loraxd-cli-"));
afterAll(() => rmSync(scratch, { recursive: true }));
const minutes = 5 * 60_000;

/** The folder of the package's parser.c, if it ships one. */
function sourceFolder({ id, grammar }) {
  if (!grammar.package) return undefined;
  const root = fromRoot("node_modules", grammar.package);
  return [join(root, id, "src"), join(root, "src")].find((folder) => existsSync(join(folder, "parser.c")));
}

/** Builds the package's parser once. Without optimisation that takes a second or two, and not a minute. */
function nativeParser(manifest) {
  const folder = sourceFolder(manifest);
  const sources = ["parser.c", "scanner.c"].map((name) => join(folder, name)).filter((file) => existsSync(file));
  const code = readFileSync(sources[0], "utf8");
  const library = join(homedir(), ".cache", "loraxd", "parsers", `${manifest.id}-${Bun.hash(code)}.so`);
  if (!existsSync(library)) {
    mkdirSync(dirname(library), { recursive: true });
    const partial = `${library}.${process.pid}`;
    run(debianTool("cc", "gcc", "libc6-dev"), [
      "-shared",
      "-fPIC",
      "-O0",
      "-w",
      "-I",
      folder,
      ...sources,
      "-o",
      partial,
    ]);
    renameSync(partial, library);
  }
  return ["--lib-path", library, "--lang-name", /\*\s*tree_sitter_(\w+)\(void\) \{/.exec(code)[1]];
}

/** Each capture as `pattern name (row, byte column) (row, byte column)`, or nothing if the CLI refuses the query. */
function nativeCaptures(parser, source, text) {
  const [queryFile, textFile] = [join(scratch, "query.scm"), join(scratch, "sample")];
  writeFileSync(queryFile, source);
  writeFileSync(textFile, text);
  const { exitCode, stdout } = Bun.spawnSync([cli, "query", ...parser, queryFile, textFile]);
  if (exitCode !== 0) return undefined;
  const found = [];
  let pattern = "";
  for (const line of stdout.toString().split("\n")) {
    pattern = /^ {2}pattern: (\d+)$/.exec(line)?.[1] ?? pattern;
    const capture = /^ {4}capture: (?:\d+ - )?(\S+), start: (\(.*?\)), end: (\(.*?\))/.exec(line);
    if (capture) found.push([pattern, ...capture.slice(1)].join(" "));
  }
  return found.sort();
}

function ourCaptures(parsed, source) {
  const place = ({ row, column }, index) => `(${row}, ${Buffer.byteLength(parsed.text.slice(index - column, index))})`;
  return capturesIn(parsed, source)
    .map((c) => `${c.pattern} ${c.name} ${place(c.startPosition, c.startIndex)} ${place(c.endPosition, c.endIndex)}`)
    .sort();
}

/** The CLI ignores the predicates that are Neovim's, so both sides go without them. */
function withoutNeovimPredicates(source) {
  return source.replace(/\(#((?:any-)?(?:not-)?(?:lua-match|contains|has-parent|has-ancestor))\?/g, "(#$1!");
}

// A grammar that comes without its source has no native twin. One that we patch is held to the published one.
const manifests = readManifests().filter(sourceFolder);

function parsesNatively(parser, text) {
  writeFileSync(join(scratch, "sample"), text);
  return Bun.spawnSync([cli, "parse", "--quiet", ...parser, join(scratch, "sample")]).exitCode === 0;
}

describe("the packages' own queries", () => {
  const cases = manifests.flatMap((manifest) =>
    packageQueries(manifest).map((file) => [manifest.id, basename(file), manifest, file]),
  );
  test.each(cases)(
    "%s %s",
    (id, _name, manifest, file) => {
      const parser = nativeParser(manifest);
      const source = withoutNeovimPredicates(readFileSync(file, "utf8"));
      let compared = 0;
      for (const sample of samplesOf(id)) {
        const parsed = parse(id, sample.text, sample.file);
        const isPlain = parsed.repaired === sample.text && !parsed.tree.rootNode.hasError;
        if (compared < 3 && isPlain && parsesNatively(parser, sample.text)) {
          expect(ourCaptures(parsed, source)).toEqual(nativeCaptures(parser, source, sample.text));
          compared++;
        }
        parsed.tree.delete();
      }
      expect(compared).toBeGreaterThan(0);
    },
    minutes,
  );
});

describe("predicates", () => {
  const python = manifests.find(({ id }) => id === "python");
  const agree = (source, text) => {
    const parsed = parse("python", text);
    const ours = ourCaptures(parsed, source);
    parsed.tree.delete();
    expect(ours.length).toBeGreaterThan(0);
    expect(ours).toEqual(nativeCaptures(nativeParser(python), source, text));
  };
  const regexQuery = (regex) => `((string_content) @s (#match? @s ${JSON.stringify(regex)}))`;

  test(
    "regexes match the same texts",
    () => agree(regexCases.valid.map(regexQuery).join("\n"), regexSubjects.map((text) => `r"""${text}"""\n`).join("")),
    minutes,
  );

  test(
    "the same regexes are refused",
    () => {
      const parser = nativeParser(python);
      const accepts = (source) =>
        nativeCaptures(parser, source, "") !== undefined ||
        validateQuery(engine.grammar("python"), source).diagnostics.length === 0;
      expect(regexCases.invalid.filter((regex) => accepts(regexQuery(regex)))).toEqual([]);
    },
    minutes,
  );

  test(
    "on repeated and absent captures",
    () => {
      const calls = [
        'eq? @a "x"',
        'not-eq? @a "x"',
        'match? @a "x"',
        'not-match? @a "x"',
        "any-of? @a x y",
        "not-any-of? @a x y",
        "eq? @a @b",
        "not-eq? @a @b",
      ];
      const shapes = ["(identifier)? @a", "(list . (identifier)* @a)", '((identifier) @a ","?)+', "(identifier) @a"];
      const source = calls.flatMap((call) =>
        shapes.map((shape) => `(call function: (_) @b (argument_list ${shape}) (#${call}))`),
      );
      agree(source.join("\n"), "f()\nf(1)\nx(x)\nf(x, x)\ny(x, y)\nf(z, y, 2)\nf([])\nx([x])\n");
    },
    minutes,
  );
});
