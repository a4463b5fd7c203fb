// Patterns and rules. A search is a rule that has only a pattern.

import { LRUCache } from "lru-cache";
import { HostSearch } from "../../core/embedded/host-search.ts";
import { findingsInFile } from "../../core/embedded/results.ts";
import { type ErrorData, LoraxError } from "../../core/errors.ts";
import type { Warning } from "../../core/model.ts";
import type { Matching } from "../../core/search/rules/conditions.ts";
import { focusOfRules, mayMatchIn } from "../../core/search/rules/find-matches.ts";
import { type Finding, findingsIn } from "../../core/search/rules/findings.ts";
import { ignoreMarker } from "../../core/search/rules/ignore-comments.ts";
import { Rule } from "../../core/search/rules/rule.ts";
import type { RuleSpec, SpecPath } from "../../core/search/rules/spec.ts";
import { RuleError } from "../../core/search/rules/test.ts";
import { unparsedWarnings } from "../../core/syntax/unparsed.ts";
import { decodeSlice } from "../../core/text/json-strings.ts";
import type { TaskContext } from "../run/worker/task-context.ts";
import { fingerprintOf } from "../sources/fingerprint.ts";
import type { LoadedSource } from "../sources/load-source.ts";

export interface RuleSet {
  /** The same for the same rules. */
  key: string;
  /** One without a language runs on every language. */
  rules: (RuleSpec & { language?: string })[];
  /** The utility rules that all of a language's rules may use, by language and id. */
  shared?: Record<string, Record<string, Matching>>;
  heedsComments?: boolean;
}

export interface RuleRefusal extends ErrorData {
  /** The rule's place in its set. */
  index: number;
  path: SpecPath;
}

export interface FileFindings {
  findings: Finding[];
  warnings?: Warning[];
  /** Of the text, if there is anything to edit in it. */
  fingerprint?: string | undefined;
  /** Why the rules cannot run on this file's language. */
  refusal?: RuleRefusal;
}

interface Question {
  set: RuleSet;
  without?: number[];
  /** Where a file holds several languages, those that the rules are for. Default: all that they suit. */
  languages?: string[] | undefined;
}

type Compiled = Map<number, Rule> | RuleRefusal;

const compiledSets = new LRUCache<string, Compiled>({ max: 64 });

function compile(set: RuleSet, language: string, { engine, queries, budget }: TaskContext): Compiled {
  const key = `${language} ${set.key}`;
  const known = compiledSets.get(key);
  if (known) return known;
  let compiled: Compiled = new Map();
  for (const [index, spec] of set.rules.entries()) {
    if (spec.language !== undefined && spec.language !== language) continue;
    const grammar = engine.grammar(language);
    const query = (source: string) => queries.get(grammar, source);
    try {
      compiled.set(index, new Rule(spec, { grammar, budget, query, shared: set.shared?.[language] ?? {} }));
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      compiled = { ...error.toData(), index, path: error.path };
      break;
    }
  }
  compiledSets.set(key, compiled);
  return compiled;
}

/** Why rules cannot run on a language, if they cannot. */
export function checkRules(
  { set, language }: { set: RuleSet; language: string },
  context: TaskContext,
): { refusal?: RuleRefusal } {
  const compiled = compile(set, language, context);
  return compiled instanceof Map ? {} : { refusal: compiled };
}

/** What the rules find in a file, in one parse, and in none if it lacks their literals. `without` lists rules by place. */
export function findingsOf(source: LoadedSource, question: Question, context: TaskContext): FileFindings {
  const { set, without } = question;
  if (source.language.embeds) return findingsInHost(source, question, context);
  const { engine, trees, budget, settings } = context;
  const compiled = compile(set, source.language.id, context);
  if (!(compiled instanceof Map)) return { findings: [], refusal: compiled };
  const rules = [...compiled].flatMap(([index, rule]) =>
    !without?.includes(index) && mayMatchIn(source.text, rule) ? [rule] : [],
  );
  if (rules.length === 0) return { findings: [] };
  // An excerpt may lack a comment that sets a finding aside.
  const focus = set.heedsComments && source.text.includes(ignoreMarker) ? undefined : focusOfRules(rules);
  return trees.withFocus(engine.grammar(source.language.id), source, focus, budget, (parsed, origin) => {
    const options = {
      budget,
      origin,
      heedsComments: set.heedsComments ?? false,
      maxCharacters: settings.maxResultBytes,
    };
    const { findings, unseen } = findingsIn(parsed, rules, options);
    const fingerprint = findings.some(({ edits }) => edits.length > 0) ? fingerprintOf(source.text) : undefined;
    return { findings, fingerprint, warnings: unparsedWarnings({ ...parsed, ...origin }, unseen) };
  });
}

/** The findings in a file's own tree and in the code inside it, as far as the rules suit their languages. */
function findingsInHost(
  source: LoadedSource,
  { set, without, languages }: Question,
  context: TaskContext,
): FileFindings {
  const { engine, trees, budget, settings } = context;
  const options = { budget, heedsComments: set.heedsComments ?? false, maxCharacters: settings.maxResultBytes };
  const text = source.language.isWrapper ? decodeSlice(source.text) : source.text;
  const refusals = new Map<LoraxError | undefined, RuleRefusal>();
  const rulesFor = (language: string): Rule[] => {
    const compiled = compile(set, language, context);
    if (compiled instanceof Map)
      return [...compiled].flatMap(([index, rule]) =>
        !without?.includes(index) && mayMatchIn(text, rule) ? [rule] : [],
      );
    const error = LoraxError.fromData(compiled);
    refusals.set(error, compiled);
    throw error;
  };
  return trees.with(engine.grammar(source.language.id), source, budget, (host) => {
    const search = new HostSearch(
      host,
      languages,
      rulesFor,
      set.rules.some(({ language }) => language),
    );
    const own = search.own?.length ? findingsIn(host, search.own, options) : { findings: [], unseen: [] };
    const { findings } = own;
    const refusal = refusals.get(search.refusal ?? search.refusalOfCode);
    if (refusal && findings.length === 0) return { findings, refusal };
    const unseen = search.eachProgram(
      engine,
      budget,
      (rules, parsed, program) => {
        const found = findingsIn(parsed, rules, options);
        for (const finding of findingsInFile(found.findings, program, host)) findings.push(finding);
        return unparsedWarnings(parsed, found.unseen);
      },
      (rules) => rules.length > 0,
    );
    findings.sort((a, b) => a.startIndex - b.startIndex || b.endIndex - a.endIndex);
    const fingerprint = findings.some(({ edits }) => edits.length > 0) ? fingerprintOf(source.text) : undefined;
    return { findings, fingerprint, warnings: [...unparsedWarnings(host, own.unseen), ...unseen] };
  });
}
