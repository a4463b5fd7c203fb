// The parts of each request's arguments that are read.
import * as v from "valibot";
import { wholeNumber } from "../../services/protocol/fields.ts";

const text = v.optional(v.string());
const count = v.optional(wholeNumber(0));
const flag = v.optional(v.boolean());
/** Some clients send `null` for these. */
const rules = { condition: v.nullish(v.string()), hitCondition: v.nullish(v.string()) };
const source = v.object({ path: v.nullish(v.string()), sourceReference: v.nullish(v.number()) });

export const Initialize = v.object({ linesStartAt1: flag, columnsStartAt1: flag, pathFormat: text });

export const SetBreakpoints = v.object({
  source,
  breakpoints: v.optional(
    v.array(
      v.object({
        line: wholeNumber(0),
        column: v.nullish(wholeNumber(0)),
        logMessage: v.nullish(v.string()),
        ...rules,
      }),
    ),
    [],
  ),
});

export const SetFunctionBreakpoints = v.object({ breakpoints: v.array(v.object({ name: v.string(), ...rules })) });

const filter = v.picklist(["matches", "rejections"]);

export const SetExceptionBreakpoints = v.object({
  filters: v.optional(v.array(filter), []),
  filterOptions: v.optional(v.array(v.object({ filterId: filter, condition: rules.condition })), []),
});

export const StackTrace = v.object({ startFrame: count, levels: count });
export const Scopes = v.object({ frameId: v.number() });
export const Variables = v.object({ variablesReference: v.number(), filter: text, start: count, count });
export const Evaluate = v.object({ expression: v.string(), frameId: v.optional(v.number()) });
export const Source = v.object({ source: v.optional(source), sourceReference: v.optional(v.number()) });
