import type { PublishDiagnosticsParams } from "vscode-languageserver";
import type { editor } from "./monaco.ts";

export interface LspEvents {
  /** The daemon's token, as it is now. */
  token(): string | undefined;
  diagnostics(params: PublishDiagnosticsParams): void;
  connection(isOpen: boolean): void;
}

interface Message {
  id?: number;
  method?: string;
  params?: unknown;
  result?: unknown;
}

const retryMs = 1500;

const capabilities = {
  textDocument: {
    hover: { contentFormat: ["markdown"] },
    codeAction: { codeActionLiteralSupport: { codeActionKind: { valueSet: ["quickfix"] } } },
  },
};

/** Keeps some models open on the daemon's WebSocket LSP, and connects again when that is lost. */
export class LspClient {
  readonly #events: LspEvents;
  readonly #languageIds = new Map<editor.ITextModel, string>();
  readonly #waiting = new Map<number, (result: unknown) => void>();
  #socket: WebSocket | undefined;
  #lastId = 0;

  constructor(events: LspEvents) {
    this.#events = events;
    this.#connect();
  }

  /** The model is open on the server until it is disposed. */
  open(model: editor.ITextModel, languageId: string): void {
    const uri = model.uri.toString();
    this.#languageIds.set(model, languageId);
    this.#announce(model, languageId);
    model.onDidChangeContent(() => {
      const textDocument = { uri, version: model.getVersionId() };
      this.#notify("textDocument/didChange", { textDocument, contentChanges: [{ text: model.getValue() }] });
    });
    model.onWillDispose(() => {
      this.#languageIds.delete(model);
      this.#notify("textDocument/didClose", { textDocument: { uri } });
    });
  }

  /** Gives nothing if the request fails, which mostly means that the text has changed since. */
  async about<Result>(model: editor.ITextModel, method: string, params: object = {}): Promise<Result | undefined> {
    if (!this.#socket || !this.#languageIds.has(model)) return undefined;
    return this.#request(this.#socket, method, { textDocument: { uri: model.uri.toString() }, ...params });
  }

  #connect(): void {
    const socket = new WebSocket(new URL("lsp", location.href.replace(/^http/, "ws")));
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onopen = async () => {
      const initializationOptions = { token: this.#events.token() };
      const params = { processId: null, rootUri: null, capabilities, initializationOptions };
      if (!(await this.#request(socket, "initialize", params))) return socket.close();
      this.#socket = socket;
      this.#notify("initialized", {});
      for (const [model, languageId] of this.#languageIds) this.#announce(model, languageId);
      this.#events.connection(true);
    };
    socket.onclose = () => {
      this.#socket = undefined;
      for (const id of this.#waiting.keys()) this.#receive({ id });
      this.#events.connection(false);
      setTimeout(() => this.#connect(), retryMs);
    };
  }

  #announce(model: editor.ITextModel, languageId: string): void {
    const textDocument = {
      uri: model.uri.toString(),
      languageId,
      version: model.getVersionId(),
      text: model.getValue(),
    };
    this.#notify("textDocument/didOpen", { textDocument });
  }

  #request<Result>(socket: WebSocket, method: string, params: object): Promise<Result | undefined> {
    const id = ++this.#lastId;
    socket.send(JSON.stringify({ jsonrpc: "2.0", id, method, params }));
    return new Promise((resolve) => this.#waiting.set(id, (result) => resolve((result ?? undefined) as Result)));
  }

  #notify(method: string, params: object): void {
    this.#socket?.send(JSON.stringify({ jsonrpc: "2.0", method, params }));
  }

  #receive({ id, method, params, result }: Message): void {
    if (method === "textDocument/publishDiagnostics") this.#events.diagnostics(params as PublishDiagnosticsParams);
    if (method || id === undefined) return;
    this.#waiting.get(id)?.(result);
    this.#waiting.delete(id);
  }
}
