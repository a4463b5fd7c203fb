const noise = ['"', "'", "`", "{", "}", "(", ")", "[", "/", "/*", "#", "\\", "<", "$", ";", "end", "é", " ", "\n", ""];
const comment = /\/\/.*|\/\*.*?\*\/|<#.*?#>|(?<!\S)(?:#|--) .*/g;

/** A text after a few edits as people make them. Many leave it valid: lines and its own comments in new places. */
export function edited(original, random) {
  const comments = original.match(comment) ?? [""];
  let text = original;
  for (let left = 1 + random.below(2); left > 0; left--) {
    const lines = text.split(/(?<=\n)/);
    const row = random.below(lines.length);
    const at = random.below(text.length);
    const gap = at + Math.max(0, text.slice(at).search(/[\s(){},]/));
    const edits = [
      () => text.slice(0, at) + random.pick(noise) + text.slice(at + random.below(4)),
      () => text.slice(0, gap) + random.pick([" ", "\n"]) + text.slice(gap),
      () => `${text.slice(0, gap)} ${random.pick(comments)}${random.pick(["", "\n"])}${text.slice(gap)}`,
      () => lines.toSpliced(row, 1).join(""),
      () => lines.toSpliced(row, 0, random.pick(lines)).join(""),
      () => lines.toSpliced(row, 0, ...lines.slice(random.below(lines.length)).slice(0, 3)).join(""),
      () => lines.with(row, `${lines[row].slice(0, random.below(lines[row].length))}\n`).join(""),
    ];
    text = random.pick(edits)() || text;
  }
  return text;
}
