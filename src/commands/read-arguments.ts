import { LoraxError } from "../core/errors.ts";
import { nearest } from "../core/text/nearest.ts";
import { builtins } from "../host/builtins.ts";
import type { Arguments, Flags } from "./command.ts";

export function usageError(message: string, guess?: string): LoraxError {
  return new LoraxError("InvalidRequest", message, { hint: guess ? `Did you mean ${guess}?` : "See loraxd --help." });
}

// Code such as `-not $A` or `-join($A)` is no group of short flags. A NUL, which no argument holds, hides its dash.
const hideDash = (arg: string): string => (/^-[a-z]*[\s$([]/i.test(arg) ? `\0${arg}` : arg);
const showDash = (arg: string): string => (arg.startsWith("\0") ? arg.slice(1) : arg);

/** Reads a command line. A mistyped flag is an error that names the nearest one. */
export function readArguments(args: string[], flags: Flags): Arguments {
  const options = Object.fromEntries(
    Object.entries(flags).map(([name, { value, short }]) => [
      name,
      { type: value ? ("string" as const) : ("boolean" as const), ...(short ? { short } : {}) },
    ]),
  );
  // Not strict, because parseArgs's own messages suggest nothing.
  const { tokens, positionals } =
    args.length > 0
      ? builtins.util.parseArgs({ args: args.map(hideDash), options, strict: false, tokens: true })
      : { tokens: [], positionals: [] };
  const given = new Map<string, string[]>();
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const flag = Object.hasOwn(flags, token.name) ? flags[token.name] : undefined;
    if (!flag) {
      const [guess] = nearest(token.name, Object.keys(flags));
      throw usageError(`Unknown flag: ${token.rawName}`, guess && token.name.length > 1 ? `--${guess}` : undefined);
    }
    const lacksValue = token.value === undefined || (!token.inlineValue && token.value.startsWith("--"));
    if (flag.value && lacksValue) throw usageError(`${token.rawName} needs a value: <${flag.value}>`);
    if (!flag.value && token.value !== undefined) throw usageError(`${token.rawName} takes no value`);
    if (given.has(token.name) && !flag.repeats) throw usageError(`${token.rawName} may be given only once`);
    given.set(token.name, [...(given.get(token.name) ?? []), showDash(token.value ?? "")]);
  }
  const text = (flag: string): string | undefined => given.get(flag)?.at(-1);
  return {
    positionals: positionals.map(showDash),
    has: (flag) => given.has(flag),
    text,
    list: (flag) => given.get(flag) ?? [],
    number(flag, least) {
      const value = text(flag);
      if (value === undefined) return undefined;
      if (/^\d{1,15}$/.test(value) && Number(value) >= least) return Number(value);
      throw usageError(`--${flag} needs a whole number of at least ${least}, but got "${value}"`);
    },
  };
}
