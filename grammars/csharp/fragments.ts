import { directiveContexts, splitAtDirectives } from "../../src/core/language/hook-kit/directive-pieces.ts";
import type { FragmentSyntax } from "../../src/core/language/hook-kit/fragment-syntax.ts";

export const fragments: FragmentSyntax = {
  split: splitAtDirectives,
  contexts: [
    ...directiveContexts,
    { when: /^\[[\s\S]*\]$/, around: "… class _{}" },
    { when: /[\w)\]"'>}]$/, around: "_(…\n);" },
    { when: /\b(?:public|private|protected|internal)\b/, before: "{", around: "class _{…\n{}}" },
    { when: /\b(?:public|private|protected|internal)\b/, around: "class _{…\n}" },
    { around: "…\n" },
    { before: "{", around: "…\n{}" },
    { around: "…\n;" },
    { around: "class _{…\n;}" },
    { when: /^[^{]*\}|^else\b/, around: "if(_)…\n;" },
    { when: /^else\b/, around: "if(_);…\n;" },
    { when: /^(?:catch|finally)\b/, around: "try{}…\n{}" },
    { when: /^(?::|where\b)/, around: "class _<_> …\n{}" },
    { when: /^,/, around: "class _:_ …\n{}" },
    { when: /^[-+*/%&|^<>=!?,.]/, around: "_(_ …\n);" },
    { when: /^=>?/, around: "class _{int _ …\n}" },
    { when: /[-+*/%&|^<>=!?:,.]$/, around: "_(…\n_);" },
    { when: /^[^;]*$/, around: "void _(…\n){}" },
    { when: /^[^;]*$/, around: "class _{…\nint _;}" },
  ],
};
