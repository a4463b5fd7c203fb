export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? Number.NaN) + (sorted[Math.ceil(middle)] ?? Number.NaN)) / 2;
}

/** Three significant digits, without an exponent. */
export function rounded(value: number): string {
  return Number(value.toPrecision(3)).toLocaleString("en", { maximumFractionDigits: 4 });
}

/** The ratio of each pair. Pairing cancels the drift of a shared machine. */
export function ratios(above: readonly number[], below: readonly number[]): number[] {
  return above.map((value, index) => value / (below[index] ?? Number.NaN));
}

/** `median (least to most)`. */
export function withSpread(values: readonly number[]): string {
  return `${rounded(median(values))} (${rounded(Math.min(...values))} to ${rounded(Math.max(...values))})`;
}

export function megabytes(bytes: number): string {
  return `${Math.round(bytes / 1e6)} MB`;
}

export function verdict(target: string, met: boolean): string {
  return `${target}: ${met ? "met" : "**missed**"}`;
}

export function printRow(...cells: string[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

export function printHeader(...titles: string[]): void {
  printRow(...titles);
  console.log(`|${"---|".repeat(titles.length)}`);
}

/** A benchmark whose tools did different work measures nothing. */
export function demand(condition: boolean, problem: string): void {
  if (!condition) throw new Error(`Not comparable: ${problem}`);
}
