import * as v from "valibot";
import { optional, wholeNumber } from "../protocol/fields.ts";

export const offsetField = optional(wholeNumber(0), "How many to pass over: the nextOffset of the page before.");

export const pageLimit = v.pipe(wholeNumber(1), v.maxValue(10_000));
