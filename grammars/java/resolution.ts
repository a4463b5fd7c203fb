import type { Rules } from "../../src/core/resolve/rules.ts";

export const rules: Rules = {
  reach: "namespaces",
  importsPaths: true,
  implicitSelf: true,
  sameName: "overloads",
  self: /^this$/,
  base: /^super$/,
  isPublic: ({ signature = "" }) => /\b(?:public|protected)\b/.test(signature),
  entryPoints: /\.(?:main|premain|agentmain)$/,
  special:
    /^(?:readObject|writeObject|readResolve|writeReplace|readObjectNoData|finalize|toString|equals|hashCode|clone)$|\bnative\b/,
  projectFile: /\/(?:pom\.xml|build\.gradle(?:\.kts)?)$/,
};
