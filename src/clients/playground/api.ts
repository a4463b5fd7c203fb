import type { ErrorData } from "../../core/errors.ts";
import { reword } from "../../services/protocol/reword.ts";
import { forThePage } from "./hints.ts";
import { setTrouble } from "./notices.ts";
import type { Token } from "./token.ts";

/** After this long without any answer, the page says that it waits. */
const patienceMs = 2000;

class ApiError extends Error {
  constructor({ message, hint }: ErrorData) {
    super(hint ? `${message}. ${reword(hint, forThePage)}` : message);
  }
}

export function describeFailure(error: unknown): string {
  return error instanceof ApiError ? error.message : "The daemon does not answer.";
}

/** The daemon's REST operations. A call whose token is refused waits for another. */
export class Api {
  readonly #token: Token;
  #underWay = 0;
  #silence: ReturnType<typeof setTimeout> | undefined;

  constructor(token: Token) {
    this.#token = token;
  }

  async call<Result>(operation: string, fields: object, signal?: AbortSignal): Promise<Result> {
    for (;;) {
      const token = this.#token.value;
      const headers: HeadersInit = token && /^[ -~]+$/.test(token) ? { Authorization: `Bearer ${token}` } : {};
      const request = { method: "POST", body: JSON.stringify(fields), headers, signal };
      const { status, body } = await this.#send(`api/${operation}`, request);
      if (status === 200) return body as Result;
      if (status !== 401) throw new ApiError((body as { error: ErrorData }).error);
      await this.#token.after(token);
    }
  }

  async #send(url: string, request: RequestInit): Promise<{ status: number; body: unknown }> {
    this.#underWay++;
    this.#awaitAnswer();
    try {
      const response = await fetch(url, request);
      return { status: response.status, body: await response.json() };
    } finally {
      this.#underWay--;
      // A call that typing has replaced is no answer: its successor's wait has already begun.
      if (!request.signal?.aborted) this.#answered();
    }
  }

  #awaitAnswer(): void {
    this.#silence ??= setTimeout(() => {
      this.#silence = undefined;
      if (this.#underWay > 0) setTrouble("silence", true);
    }, patienceMs);
  }

  #answered(): void {
    clearTimeout(this.#silence);
    this.#silence = undefined;
    setTrouble("silence", false);
    if (this.#underWay > 0) this.#awaitAnswer();
  }
}
