import type { Rules } from "../../src/core/resolve/rules.ts";
import { rules as javascript } from "../javascript/resolution.ts";

export const rules: Rules = { ...javascript, isTemplate: true };
