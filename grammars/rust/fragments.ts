import type { FragmentSyntax } from "../../src/core/language/hook-kit/fragment-syntax.ts";

export const fragments: FragmentSyntax = {
  contexts: [
    { when: /^#/, around: "…\nstruct S;" },
    { when: /^where\b/, around: "struct S …\n{}" },
    { when: /^for\b/, around: "type T = … fn();" },
    { when: /^'\w+\s*\+$/, around: "fn f<T: … S>() {}" },
  ],
};
