export const lastColumn = 72;

/** What a line leaves open for its continuation. */
export interface Carried {
  quote: string;
  /** How many characters of a Hollerith constant are still to come. */
  hollerith: number;
  isFormat: boolean;
}

export interface Line {
  /** The line, with each Hollerith constant (`4HNAME`) as a string, which the grammar reads anywhere. */
  code: string;
  /** Where its code ends, before any comment. */
  end: number;
  carried: Carried;
}

const hollerithStart = /(\d{1,3}) ?h/iy;

/** Whether a count and an `H` after this text start a constant. In `REAL*8 H` they do not. */
function allowsHollerith(before: string, isFormat: boolean): boolean {
  if (isFormat) return !/\d$/.test(before);
  return /(?:^|[(,/=]|[a-z]\.|[,/] *\d+ *\*|^ *\d+ *\*) *$/i.test(before);
}

/** Reads a line of fixed form from the index `from`, where its continuation mark, if it has one, ends. */
export function readLine(line: string, from: number, before: Carried | undefined): Line {
  const carried = before ? { ...before } : { quote: "", hollerith: 0, isFormat: /^[ \d\t]+format *\(/i.test(line) };
  if (!carried.quote && carried.hollerith === 0 && !/['"!]|\d ?h/i.test(line)) {
    return { code: line, end: Math.max(from, line.trimEnd().length), carried };
  }
  const chars = line.replace(/\r$/, "").split("");
  let end = from;
  for (let at = from; at < chars.length; at++) {
    const char = line.charAt(at);
    if (carried.hollerith > 0) {
      carried.hollerith--;
      if (carried.hollerith === 0 || char === "'") chars[at] = carried.hollerith === 0 ? "'" : '"';
    } else if (carried.quote) {
      if (char === carried.quote) carried.quote = "";
    } else if (char === "'" || char === '"') {
      carried.quote = char;
    } else if (char === "!") {
      break;
    } else if (char >= "1" && char <= "9" && (from > 0 || at > 5)) {
      hollerithStart.lastIndex = at;
      const [head, count] = hollerithStart.exec(line) ?? [];
      if (head && allowsHollerith(line.slice(Math.max(from, at - lastColumn), at), carried.isFormat)) {
        chars[at] = "'";
        at += head.length - 1;
        carried.hollerith = Number(count);
      }
    }
    if (chars[at] !== " ") end = at + 1;
  }
  // A short line is read as if it had blanks up to the last column, and a constant may end among them.
  if (carried.hollerith > 0) {
    carried.hollerith = Math.max(0, carried.hollerith - Math.max(0, lastColumn - chars.length));
    if (carried.hollerith === 0) {
      chars[chars.length - 1] = "'";
      end = chars.length;
    }
  }
  return { code: chars.join("") + line.slice(chars.length), end, carried };
}
