import { directiveContexts, splitAtDirectives } from "../../src/core/language/hook-kit/directive-pieces.ts";
import type { FragmentSyntax } from "../../src/core/language/hook-kit/fragment-syntax.ts";
import { isFixedForm, withFreeLines } from "./fixed-form.ts";

export const fragments: FragmentSyntax = {
  asCode: (text) => (isFixedForm(text, ".f") ? withFreeLines(text) : text),
  split: splitAtDirectives,
  contexts: [
    ...directiveContexts,
    { when: /^!.*(?:\s+!.*)*$/, around: "…\n" },
    { when: /\b(?:subroutine|function)\b/i, around: "…\n" },
    { around: "…\nend\n" },
    { when: /\bthen\s*$/im, around: "…\nend if\nend\n" },
    { when: /^do\b/i, around: "…\nend do\nend\n" },
    { when: /^(?:else|end ?if)/i, around: "if(x)then\n…\nend if\nend\n" },
    { around: "call x(…)\nend\n" },
    { when: /^&?\s*[-+*/,.]/, around: "call x(x &\n…)\nend\n" },
    { when: /&$/, around: "call x(…\nx)\nend\n" },
    { when: /[-+*/,.]$/, around: "call x(… x)\nend\n" },
  ],
};
