import { parseQuery } from "../core/search/query/syntax/parse-query.ts";

/** No string is left whole. Of `""`, one quote survives. */
const withoutStrings = /^[^"]*(?: "\)[^"]*)?$/;

/**
 * Advice for a query from the command line whose faults its double quotes could have prevented: a bare word or sign
 * where a string can stand, or an early end where a space in a string has split the argument.
 *
 * ```
 * (binary_operator operator: +)      ((comment) @c (#match? @c ^TODO))      ((comment) @c (#eq? @c two
 * ```
 */
export function lostQuotesHint(queries: readonly string[]): string | undefined {
  const hasLostQuotes = (query: string): boolean => {
    const { problems, rules } = parseQuery(query);
    const hasPredicate = rules.some(({ calls }) => calls.length > 0);
    return (
      withoutStrings.test(query) && problems.some(({ message }) => hasPredicate || !message.endsWith("not closed"))
    );
  };
  if (!queries.some(hasLostQuotes)) return undefined;
  return (
    "If the query had double quotes, the shell has stripped them, as Windows PowerShell 5.1 does. " +
    "Put it in a file, and name that with --query-file."
  );
}
