// Findings in the forms that CI systems read.
import type { LintFinding, LintSummary } from "../../protocol/match-results.ts";
import type { Gaps } from "../../protocol/results.ts";
import { version } from "../../protocol/version.ts";
import { excerpt } from "./page.ts";

type Result = LintSummary & Gaps & { findings: LintFinding[] };

const messageOf = ({ message, text, ruleId }: LintFinding): string => message.trim() || excerpt(text) || ruleId;
const withSlashes = (file: string): string =>
  (process.platform === "win32" ? file.replaceAll("\\", "/") : file).replace(/^\.\//, "");

/** GitHub's workflow commands. Escaping keeps a file's text from starting a command of its own. */
export function githubAnnotations({ findings }: Result): string {
  const escaped = (text: string, special: RegExp): string => text.replace(special, encodeURIComponent);
  const lines = findings.map((finding) => {
    const { file, line, column, endLine, endColumn, ruleId, severity } = finding;
    // GitHub takes columns only within one line.
    const columns = line === endLine ? { col: column, endColumn } : {};
    const properties = Object.entries({ file: withSlashes(file), line, endLine, ...columns, title: ruleId });
    const listed = properties.map(([name, value]) => `${name}=${escaped(String(value), /[%\r\n:,]/g)}`);
    const level = severity === "error" || severity === "warning" ? severity : "notice";
    return `::${level} ${listed.join(",")}::${escaped(messageOf(finding), /[%\r\n]/g)}\n`;
  });
  return lines.join("");
}

const levels = { error: "error", warning: "warning", info: "note", hint: "note" };

/** SARIF 2.1.0. What was not seen is in the invocation's notifications. */
export function sarifLog({ findings, rules, errors, unparsed }: Result): string {
  const distinct = [...new Map(rules.map((rule) => [rule.id, rule])).values()];
  const indexes = new Map(distinct.map(({ id }, index) => [id, index]));
  const notification = (level: string, text: string, file: string | undefined): object => ({
    level,
    message: { text },
    locations: file === undefined ? undefined : [{ physicalLocation: { artifactLocation: artifact(file) } }],
  });
  const driver = {
    name: "loraxd",
    version,
    rules: distinct.map(({ id, message, note, url, severity }) => ({
      id,
      shortDescription: { text: message.trim() || id },
      help: note ? { text: note, markdown: note } : undefined,
      helpUri: url && URL.canParse(url) ? new URL(url).href : undefined,
      defaultConfiguration: { level: levels[severity] },
    })),
  };
  const run = {
    tool: { driver },
    columnKind: "utf16CodeUnits",
    invocations: [
      {
        executionSuccessful: errors.length === 0,
        toolExecutionNotifications: [
          ...errors.map(({ message, file }) => notification("error", message, file)),
          ...unparsed.map((file) => notification("warning", "Could not parse all of it; results may be missing", file)),
        ],
      },
    ],
    results: findings.map((finding) => sarifResult(finding, indexes.get(finding.ruleId))),
  };
  const $schema = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
  return `${JSON.stringify({ $schema, version: "2.1.0", runs: [run] }, null, 2)}\n`;
}

function sarifResult(finding: LintFinding, ruleIndex: number | undefined): object {
  const { ruleId, severity, line, column, endLine, endColumn, text, replacement, within } = finding;
  const artifactLocation = artifact(finding.file);
  const { startIndex, endIndex } = finding.replaces ?? finding;
  const change = {
    deletedRegion: { charOffset: startIndex, charLength: endIndex - startIndex },
    insertedContent: { text: replacement },
  };
  return {
    ruleId,
    ruleIndex,
    level: levels[severity],
    message: { text: messageOf(finding) },
    locations: [
      {
        physicalLocation: {
          artifactLocation,
          region: { startLine: line, startColumn: column, endLine, endColumn, snippet: { text } },
        },
        logicalLocations: within === undefined ? undefined : [{ fullyQualifiedName: within }],
      },
    ],
    fixes:
      replacement === undefined ? undefined : [{ artifactChanges: [{ artifactLocation, replacements: [change] }] }],
  };
}

function artifact(file: string): { uri: string } {
  const path = withSlashes(file);
  const encoded = path.split("/").map(encodeURIComponent).join("/");
  if (/^[a-z]:\//i.test(path)) return { uri: `file:///${encoded.replace("%3A", ":")}` };
  return { uri: path.startsWith("/") ? `file://${encoded}` : encoded };
}
