// The parts of Monaco that the page uses. The whole of it is several times the size.
import "monaco-editor/editor/browser/coreCommands.js";
import "monaco-editor/editor/contrib/suggest/browser/suggestController.js";
import "monaco-editor/features/bracketMatching/register.js";
import "monaco-editor/features/clipboard/register.js";
import "monaco-editor/features/codeAction/register.js";
import "monaco-editor/features/codicon/register.js";
import "monaco-editor/features/comment/register.js";
import "monaco-editor/features/find/register.js";
import "monaco-editor/features/hover/register.js";
import "monaco-editor/features/linesOperations/register.js";
import "monaco-editor/features/multicursor/register.js";
import "monaco-editor/features/toggleTabFocusMode/register.js";
import "monaco-editor/features/unicodeHighlighter/register.js";
import "monaco-editor/features/wordOperations/register.js";
import "monaco-editor/languages/definitions/cpp/register.js";
import "monaco-editor/languages/definitions/csharp/register.js";
import "monaco-editor/languages/definitions/css/register.js";
import "monaco-editor/languages/definitions/dart/register.js";
import "monaco-editor/languages/definitions/dockerfile/register.js";
import "monaco-editor/languages/definitions/elixir/register.js";
import "monaco-editor/languages/definitions/go/register.js";
import "monaco-editor/languages/definitions/hcl/register.js";
import "monaco-editor/languages/definitions/html/register.js";
import "monaco-editor/languages/definitions/ini/register.js";
import "monaco-editor/languages/definitions/java/register.js";
import "monaco-editor/languages/definitions/javascript/register.js";
import "monaco-editor/languages/definitions/julia/register.js";
import "monaco-editor/languages/definitions/kotlin/register.js";
import "monaco-editor/languages/definitions/lua/register.js";
import "monaco-editor/languages/definitions/markdown/register.js";
import "monaco-editor/languages/definitions/perl/register.js";
import "monaco-editor/languages/definitions/php/register.js";
import "monaco-editor/languages/definitions/powershell/register.js";
import "monaco-editor/languages/definitions/python/register.js";
import "monaco-editor/languages/definitions/r/register.js";
import "monaco-editor/languages/definitions/ruby/register.js";
import "monaco-editor/languages/definitions/rust/register.js";
import "monaco-editor/languages/definitions/scala/register.js";
import "monaco-editor/languages/definitions/shell/register.js";
import "monaco-editor/languages/definitions/sql/register.js";
import "monaco-editor/languages/definitions/swift/register.js";
import "monaco-editor/languages/definitions/typescript/register.js";
import "monaco-editor/languages/definitions/xml/register.js";
import "monaco-editor/languages/definitions/yaml/register.js";
import { editor, languages, Range } from "monaco-editor/editor.js";

export * from "monaco-editor/editor.js";

self.MonacoEnvironment = { getWorker: () => new Worker("playground-worker.js", { type: "module" }) };

languages.register({ id: "query" });
languages.setLanguageConfiguration("query", {
  comments: { lineComment: ";" },
  brackets: [
    ["(", ")"],
    ["[", "]"],
  ],
  autoClosingPairs: [
    { open: "(", close: ")", notIn: ["string", "comment"] },
    { open: "[", close: "]", notIn: ["string", "comment"] },
    { open: '"', close: '"', notIn: ["string", "comment"] },
  ],
  wordPattern: /[@#]?[\w.-]+[?!]?/,
});
languages.setMonarchTokensProvider("query", {
  tokenizer: {
    root: [
      [/;.*/, "comment"],
      [/"(?:[^"\\]|\\.)*"?/, "string"],
      [/@[\w.-]+/, "variable"],
      [/#[\w-]+[?!]?/, "keyword"],
      [/\w+:/, "attribute.value"],
      [/\w+/, "type"],
    ],
  },
});

/** For languages that Monaco colours under another name. Those that it does not know stay plain. */
const colouredAs: Record<string, string> = { bash: "shell", tsx: "typescript", json: "javascript", toml: "ini" };

export function monacoLanguage(language: string): string {
  return colouredAs[language] ?? language;
}

export function createEditor(container: HTMLElement, ariaLabel: string): editor.IStandaloneCodeEditor {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const themeName = (): string => (dark.matches ? "vs-dark" : "vs");
  dark.addEventListener("change", () => editor.setTheme(themeName()));
  const created = editor.create(container, {
    ariaLabel,
    model: null,
    theme: themeName(),
    automaticLayout: true,
    fixedOverflowWidgets: true,
    fontFamily: getComputedStyle(container).getPropertyValue("--code"),
    fontSize: 13,
    hideCursorInOverviewRuler: true,
    lineNumbersMinChars: 3,
    minimap: { enabled: false },
    overviewRulerBorder: false,
    padding: { top: 6 },
    // At an editor's end, the wheel scrolls the page.
    scrollbar: { alwaysConsumeMouseWheel: false },
    scrollBeyondLastLine: false,
    wordBasedSuggestions: "off",
  });
  // A hover that had the focus gives it to the editor as it goes, and that would close the list of fixes.
  container.addEventListener(
    "mousedown",
    (event) => (event.target as Element).closest(".hover-row.status-bar") && event.preventDefault(),
    { capture: true },
  );
  created.onDidChangeModelContent(() => queueMicrotask(() => dropMark(created.getModel())));
  return created;
}

/** The daemon does not count a byte order mark, which would put each place on the first line one off. */
function dropMark(model: editor.ITextModel | null): void {
  const range = new Range(1, 1, 1, 2);
  if (model?.getValueInRange(range) !== "\ufeff") return;
  // As a part of the edit that brought it, so that undoing that works.
  model.popStackElement();
  model.pushEditOperations(null, [{ range, text: "" }], () => null);
}
