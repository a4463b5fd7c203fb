import type { Rules } from "../../src/core/resolve/rules.ts";
import { rules as script } from "../javascript/resolution.ts";

/** Svelte reads a component's types by their names. */
export const rules: Rules = { ...script, entryPoints: /^\$\$(?:Props|Events|Slots)$/ };
