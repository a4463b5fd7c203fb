/** An element of index.html. */
export function element<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

/** A new element. Its text is never read as markup. */
export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  text: string = "",
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

const excerptLength = 80;

/** The start of a text, quoted on one line. */
export function excerpt(text: string): string {
  return text.length > excerptLength ? `${JSON.stringify(text.slice(0, excerptLength))}…` : JSON.stringify(text);
}

/** The start of some code, on one line and without the escapes that quoting needs. */
export function oneLine(code: string): string {
  return code.slice(0, excerptLength).replace(/\s+/g, " ") + (code.length > excerptLength ? "…" : "");
}
