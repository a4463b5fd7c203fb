import type { Rules } from "../../src/core/resolve/rules.ts";

export const rules: Rules = {
  reach: "namespaces",
  importsPaths: true,
  implicitSelf: true,
  sameName: "overloads",
  self: /^this$/,
  base: /^base$/,
  notOfReceiver: /^global::/,
  isPublic: ({ exported, signature = "" }) => exported === true || /\bprotected\b/.test(signature),
  // Unity sends its messages to private methods.
  entryPoints:
    /(?:^|\.)(?:Main|Startup|Configure|ConfigureServices|Awake|Start|Update|FixedUpdate|LateUpdate|On[A-Z]\w+|Page_\w+|Application_\w+)$/,
  special:
    /^~|^operator\b|\w+Attribute$|^(?:GetEnumerator|GetAwaiter|Deconstruct|Dispose|Add|ShouldSerialize\w+)$|\b(?:extern|partial void)\b/,
  extension: /\(\s*this\s/,
  projectFile: /\.csproj$/,
};
