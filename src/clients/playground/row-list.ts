import { create } from "./dom.ts";

export interface Row {
  depth: number;
  parts: [className: string, text: string][];
  /** The handle for some rows that can be left out. */
  fold?: { isOpen: boolean; count: number } | undefined;
}

const rowHeight = 20;
const spareRows = 10;
const indentPixels = 12;
const steps: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10 };

/** A list of any length, of which only the rows in sight are elements. */
export class RowList<Item> {
  readonly #container: HTMLElement;
  readonly #canvas = create("div", "");
  readonly #rowOf: (item: Item) => Row;
  readonly #onPick: (item: Item) => void;
  #items: readonly Item[] = [];
  #selected = -1;

  constructor(
    container: HTMLElement,
    rowOf: (item: Item) => Row,
    onPick: (item: Item) => void,
    onFold?: (item: Item) => void,
  ) {
    this.#container = container;
    this.#rowOf = rowOf;
    this.#onPick = onPick;
    container.classList.add("rows");
    container.append(this.#canvas);
    container.addEventListener("scroll", () => this.#draw());
    new ResizeObserver(() => this.#draw()).observe(container);
    this.#canvas.addEventListener("click", ({ clientY, target }) => {
      const index = Math.floor((clientY - this.#canvas.getBoundingClientRect().top) / rowHeight);
      if ((target as Element).matches(".part-fold")) onFold?.(this.#items[index] as Item);
      else this.#pick(index);
    });
    container.addEventListener("keydown", (event) => {
      const item = this.#items[this.#selected];
      const fold = item && rowOf(item).fold;
      if (fold && event.key === (fold.isOpen ? "ArrowLeft" : "ArrowRight")) {
        event.preventDefault();
        onFold?.(item);
      }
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
    this.#scrollSideways();
  }

  /** Shows the selected row's text, with as much of what is left of it as then fits. */
  #scrollSideways(): void {
    const row = document.getElementById(this.#idOf(this.#selected));
    const [first, last] = [row?.firstElementChild, row?.lastElementChild] as (HTMLElement | undefined)[];
    if (!first || !last) return;
    const overflow = last.offsetLeft + last.offsetWidth + indentPixels - this.#container.clientWidth;
    this.#container.scrollLeft = Math.min(overflow, first.offsetLeft - indentPixels);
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
    const { depth, parts, fold } = this.#rowOf(item);
    const row = create("div", "row");
    row.id = this.#idOf(index);
    row.role = "option";
    row.ariaSelected = String(index === this.#selected);
    row.style.top = `${index * rowHeight}px`;
    row.style.height = `${rowHeight}px`;
    row.style.paddingLeft = `${(1 + depth) * indentPixels}px`;
    if (fold) {
      const handle = create("span", "part-fold", `${fold.isOpen ? "−" : "+"}${fold.count}`);
      handle.title = fold.isOpen ? "Fold this chain of single children" : `Show the ${fold.count} nodes above this one`;
      row.append(handle);
    }
    row.append(...parts.filter(([, text]) => text).map(([className, text]) => create("span", className, text)));
    return row;
  }

  #idOf(index: number): string {
    return `${this.#container.id}-${index}`;
  }
}
