import type { ErrorData } from "../../core/errors.ts";
import { element } from "./dom.ts";

const tokenKey = "loraxd token";

export class ApiError extends Error {
  constructor({ message, hint }: ErrorData) {
    super(hint ? `${message}. ${hint}` : message);
  }
}

/** The daemon's REST operations. If it wants a token, the user is asked for it. */
export class Api {
  #asking: Promise<void> | undefined;

  /** A link can bring the token as `#token=...`, which no browser sends to a server. */
  constructor() {
    const given = /^#token=(.+)/.exec(location.hash)?.[1];
    if (!given) return;
    sessionStorage.setItem(tokenKey, decodeToken(given));
    history.replaceState(null, "", location.pathname);
  }

  get token(): string | undefined {
    return sessionStorage.getItem(tokenKey) ?? undefined;
  }

  async call<Result>(operation: string, fields: object, signal?: AbortSignal): Promise<Result> {
    for (;;) {
      const { token } = this;
      const headers: HeadersInit = token && /^[ -~]+$/.test(token) ? { Authorization: `Bearer ${token}` } : {};
      const response = await fetch(`api/${operation}`, {
        method: "POST",
        body: JSON.stringify(fields),
        headers,
        signal,
      });
      const body = await response.json();
      if (response.ok) return body;
      if (response.status !== 401) throw new ApiError(body.error);
      if (token === this.token) await this.#askForToken();
    }
  }

  #askForToken(): Promise<void> {
    this.#asking ??= new Promise((resolve) => {
      const dialog = element<HTMLDialogElement>("token-dialog");
      const input = element<HTMLInputElement>("token");
      element("token-problem").textContent = this.token ? "That token was refused." : "";
      dialog.onclose = () => {
        sessionStorage.setItem(tokenKey, input.value.trim());
        input.value = "";
        this.#asking = undefined;
        resolve();
      };
      dialog.showModal();
    });
    return this.#asking;
  }
}

function decodeToken(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
