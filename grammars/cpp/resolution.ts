import type { Rules } from "../../src/core/resolve/rules.ts";
import { rules as c } from "../c/resolution.ts";

export const rules: Rules = { ...c, implicitSelf: true, sameName: "overloads", self: /^this$/ };
