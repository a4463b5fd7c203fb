// Runs the examples that show what each rule should and should not find.
import * as v from "valibot";
import { LoraxError } from "../../core/errors.ts";
import { applyEdits } from "../../core/search/rewrite/edits.ts";
import type { SpecPath } from "../../core/search/rules/spec.ts";
import type { FileFindings } from "../analyses/findings.ts";
import type { RunContext } from "../run/context.ts";
import { yamlFilesIn } from "./find-rule-files.ts";
import type { RuleBook } from "./rule-book.ts";
import type { WrittenRule } from "./rule-file.ts";
import { YamlDocument, type YamlPlace } from "./yaml-file.ts";

const examples = v.nullish(v.array(v.string()), []);

const Test = v.object({
  id: v.pipe(v.union([v.string(), v.number()]), v.transform(String)),
  valid: examples,
  invalid: examples,
  snapshots: v.nullish(v.record(v.string(), v.object({ fixed: v.nullish(v.string()) })), {}),
});

export interface TestFailure extends YamlPlace {
  ruleId: string;
  language: string;
  message: string;
  /** The example. */
  text: string;
}

/** `more` names further files and folders of tests. */
export async function testRules(
  book: RuleBook,
  more: readonly string[],
  context: RunContext,
): Promise<{ count: number; failures: TestFailure[] }> {
  const sources = [...book.tests, ...(await yamlFilesIn(more, context))];
  const documents = sources.flatMap((each) => (each instanceof YamlDocument ? each : YamlDocument.readAll(each)));
  const distinct = new Map(documents.map((document) => [JSON.stringify(document.placeOf([])), document]));
  const outcomes: Promise<TestFailure[]>[] = [];
  for (const document of distinct.values()) {
    const own = book.rules.find((rule) => rule.document === document);
    const { id, valid, invalid, snapshots } = document.parse(Test, [], { id: own?.id, ...document.value });
    const rules = own ? [own] : book.rules.filter((rule) => rule.id === id);
    const failure = (path: SpecPath, text: string, message: string | undefined): TestFailure[] =>
      message ? [{ ...document.placeOf(path), ruleId: id, language: "yaml", message, text }] : [];
    if (rules.length === 0) {
      outcomes.push(Promise.resolve(failure(["id"], id, "No rule has this id")));
      continue;
    }
    const check = (
      path: SpecPath,
      text: string,
      judge: (found: FileFindings["findings"]) => string | undefined,
    ): void => {
      const runs = Promise.all(rules.map((rule) => findingsOf(book, rule, text, context)));
      outcomes.push(runs.then((found) => failure(path, text, judge(found.flat()))));
    };
    for (const [index, text] of valid.entries())
      check(
        ["valid", index],
        text,
        ([first]) => first && `The rule matches this valid example, at its line ${first.line}`,
      );
    for (const [index, text] of invalid.entries())
      check(["invalid", index], text, ([first]) => (first ? undefined : "The rule misses this invalid example"));
    for (const [text, { fixed }] of Object.entries(snapshots)) {
      if (typeof fixed !== "string") continue;
      check(["snapshots", text], text, ([first]) => {
        const made = applyEdits(text, first?.edits.slice(0, 1) ?? []);
        return made === fixed ? undefined : `The fix gives ${JSON.stringify(made)}, not ${JSON.stringify(fixed)}`;
      });
    }
  }
  if (outcomes.length === 0) {
    const hint = "A test file has id, valid and invalid. Put it among the rules, or name its folder.";
    throw new LoraxError("InvalidRequest", "There are no tests for the rules", { hint });
  }
  return { count: outcomes.length, failures: (await Promise.all(outcomes)).flat() };
}

async function findingsOf(
  book: RuleBook,
  rule: WrittenRule,
  source: string,
  { services, signal }: RunContext,
): Promise<FileFindings["findings"]> {
  const without = book.rules.flatMap((other, index) => (other === rule ? [] : [index]));
  const read = services.store.reader({ analysis: "findingsOf", options: { set: book.set, without } }, { signal });
  const reading = await read({ file: "example", source, language: rule.language });
  return "skipped" in reading ? [] : reading.value.findings;
}
