import { element } from "./dom.ts";
import { setTrouble } from "./notices.ts";
import { recall, remember } from "./storage.ts";

const key = "loraxd token";

/** The daemon's token, from a dialog or from a link. That brings it as `#token=...`, which no browser sends to a server. */
export class Token {
  /** Once the editors are there, a dialog that opened by itself would swallow what is being typed. */
  mayInterrupt = true;
  readonly #dialog = element<HTMLDialogElement>("token-dialog");
  readonly #input = element<HTMLInputElement>("token");
  #next: { promise: Promise<void>; resolve(): void } | undefined;

  constructor() {
    this.#takeFromLink();
    addEventListener("hashchange", () => this.#takeFromLink());
    element("enter-token").onclick = () => this.#ask();
    element("token-form").onsubmit = (event) => {
      event.preventDefault();
      this.#take(this.#input.value.trim());
    };
  }

  get value(): string | undefined {
    return recall(key);
  }

  /** Resolves when there is a token to try after this one, which was refused. */
  async after(refused: string | undefined): Promise<void> {
    if (refused !== this.value) return;
    this.#next ??= Promise.withResolvers<void>();
    setTrouble("token", true);
    if (this.mayInterrupt) this.#ask();
    return this.#next.promise;
  }

  #ask(): void {
    element("token-problem").textContent = this.value ? "That token was refused." : "";
    if (!this.#dialog.open) this.#dialog.showModal();
  }

  #takeFromLink(): void {
    const given = /^#token=(.+)/.exec(location.hash)?.[1];
    if (!given) return;
    history.replaceState(null, "", location.pathname);
    this.#take(decodeToken(given));
  }

  #take(token: string): void {
    remember(key, token);
    this.#input.value = "";
    this.#dialog.close();
    setTrouble("token", false);
    this.#next?.resolve();
    this.#next = undefined;
  }
}

function decodeToken(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
