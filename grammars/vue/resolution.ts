import type { Rules } from "../../src/core/resolve/rules.ts";
import { rules as script } from "../javascript/resolution.ts";

export const rules: Rules = { ...script, namesOwnMembers: true };
