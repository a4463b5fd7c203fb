import { rounded } from "./figures.ts";

export interface Bar {
  label: string;
  /** How many times faster loraxd was. */
  ratio: number;
  target: number | undefined;
}

const [left, width, rowHeight, top] = [330, 430, 20, 50];
const [least, most] = [0.3, 200];

/** An SVG bar chart of speed-ups on a logarithmic scale, with a tick at each target. */
export function chart(bars: Bar[]): string {
  const x = (ratio: number): number => Math.round(left + (width * Math.log(ratio / least)) / Math.log(most / least));
  const bottom = top + bars.length * rowHeight;
  const grid = [1, 2, 5, 10, 30, 100].map(
    (ratio) =>
      `<path d="M${x(ratio)} ${top - 4}V${bottom}" stroke="#ddd"/><text x="${x(ratio)}" y="${top - 8}" text-anchor="middle">${ratio}x</text>`,
  );
  const rows = bars.map(({ label, ratio, target }, index) => {
    const y = top + index * rowHeight;
    const colour = ratio < (target ?? 1) ? "#d9822b" : "#2f7d4f";
    return [
      `<text x="${left - 8}" y="${y + 13}" text-anchor="end">${label}</text>`,
      `<rect x="${left}" y="${y + 2}" width="${Math.max(1, x(ratio) - left)}" height="14" fill="${colour}"/>`,
      target ? `<path d="M${x(target)} ${y}v18" stroke="#000" stroke-width="2"/>` : "",
      `<text x="${x(Math.max(ratio, target ?? least)) + 6}" y="${y + 13}">${rounded(ratio)}</text>`,
    ].join("");
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="820" height="${bottom + 10}" font-family="sans-serif" font-size="12">
<rect width="100%" height="100%" fill="#fff"/>
<text x="10" y="20" font-size="14">Times faster than ast-grep. A black tick is the target; an orange bar misses it.</text>
${[...grid, ...rows].join("\n")}
</svg>
`;
}
