import { create } from "./dom.ts";

export interface Row {
  depth: number;
  parts: [className: string, text: string][];
}

const rowHeight = 20;
const spareRows = 10;
const indentPixels = 12;
/** Deeper rows would leave the panel. */
const maxIndent = 30;
const steps: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10 };

/** A list of any length, of which only the rows in sight are elements. */
export class RowList<Item> {
  readonly #container: HTMLElement;
  readonly #canvas = create("div", "");
  readonly #rowOf: (item: Item) => Row;
  readonly #onPick: (item: Item) => void;
  #items: readonly Item[] = [];
  #selected = -1;

  constructor(container: HTMLElement, rowOf: (item: Item) => Row, onPick: (item: Item) => void) {
    this.#container = container;
    this.#rowOf = rowOf;
    this.#onPick = onPick;
    container.classList.add("rows");
    container.append(this.#canvas);
    container.addEventListener("scroll", () => this.#draw());
    new ResizeObserver(() => this.#draw()).observe(container);
    this.#canvas.addEventListener("click", ({ clientY }) => {
      this.#pick(Math.floor((clientY - this.#canvas.getBoundingClientRect().top) / rowHeight));
    });
    container.addEventListener("keydown", (event) => {
      const step = steps[event.key];
      if (step === undefined) return;
      event.preventDefault();
      this.#pick(Math.max(0, Math.min(this.#items.length - 1, this.#selected + step)));
    });
  }

  show(items: readonly Item[]): void {
    this.#items = items;
    this.#selected = -1;
    this.#canvas.style.height = `${items.length * rowHeight}px`;
    this.#draw();
  }

  /** Marks the last item that fits, which of nested ones is the innermost, and brings it into sight. */
  selectLast(fits: (item: Item) => boolean): void {
    this.#select(this.#items.findLastIndex(fits));
  }

  #pick(index: number): void {
    const item = this.#items[index];
    if (item === undefined) return;
    this.#onPick(item);
    this.#select(index);
  }

  #select(index: number): void {
    this.#selected = index;
    const { scrollTop, clientHeight } = this.#container;
    const top = index * rowHeight;
    const isHidden = top < scrollTop || top + rowHeight > scrollTop + clientHeight;
    if (index >= 0 && isHidden) this.#container.scrollTop = top - clientHeight / 2;
    this.#draw();
  }

  #draw(): void {
    const { scrollTop, clientHeight } = this.#container;
    const first = Math.max(0, Math.floor(scrollTop / rowHeight) - spareRows);
    const last = Math.ceil((scrollTop + clientHeight) / rowHeight) + spareRows;
    const rows = this.#items.slice(first, last).map((item, offset) => this.#elementOf(item, first + offset));
    this.#canvas.replaceChildren(...rows);
    this.#container.setAttribute("aria-activedescendant", this.#selected < 0 ? "" : this.#idOf(this.#selected));
  }

  #elementOf(item: Item, index: number): HTMLElement {
    const { depth, parts } = this.#rowOf(item);
    const row = create("div", "row");
    row.id = this.#idOf(index);
    row.role = "option";
    row.ariaSelected = String(index === this.#selected);
    row.style.top = `${index * rowHeight}px`;
    row.style.height = `${rowHeight}px`;
    row.style.paddingLeft = `${(1 + Math.min(depth, maxIndent)) * indentPixels}px`;
    row.append(...parts.filter(([, text]) => text).map(([className, text]) => create("span", className, text)));
    return row;
  }

  #idOf(index: number): string {
    return `${this.#container.id}-${index}`;
  }
}
