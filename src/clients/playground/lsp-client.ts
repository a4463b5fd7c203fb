import { JSONRPCClient, JSONRPCServer, JSONRPCServerAndClient } from "json-rpc-2.0";
import type { PublishDiagnosticsParams } from "vscode-languageserver";
import type { editor } from "./monaco.ts";

export interface LspEvents {
  /** The daemon's token, as it is now. */
  token(): string | undefined;
  diagnostics(params: PublishDiagnosticsParams): void;
  connection(isOpen: boolean): void;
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
  /** Present once the server has accepted `initialize`. */
  #rpc: JSONRPCServerAndClient | undefined;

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
      this.#rpc?.notify("textDocument/didChange", { textDocument, contentChanges: [{ text: model.getValue() }] });
    });
    model.onWillDispose(() => {
      this.#languageIds.delete(model);
      this.#rpc?.notify("textDocument/didClose", { textDocument: { uri } });
    });
  }

  /** Gives nothing if the request fails, which mostly means that the text has changed since. */
  async about<Result>(model: editor.ITextModel, method: string, params: object = {}): Promise<Result | undefined> {
    if (!this.#rpc || !this.#languageIds.has(model)) return undefined;
    return ask(this.#rpc, method, { textDocument: { uri: model.uri.toString() }, ...params });
  }

  #connect(): void {
    const socket = new WebSocket(new URL("lsp", location.href.replace(/^http/, "ws")));
    const client = new JSONRPCClient((message) => socket.send(JSON.stringify(message)));
    const rpc = new JSONRPCServerAndClient(new JSONRPCServer(), client);
    rpc.addMethod("textDocument/publishDiagnostics", this.#events.diagnostics);
    socket.onmessage = ({ data }) => rpc.receiveAndSend(JSON.parse(data));
    socket.onopen = async () => {
      const initializationOptions = { token: this.#events.token() };
      const params = { processId: null, rootUri: null, capabilities, initializationOptions };
      if (!(await ask(rpc, "initialize", params))) return socket.close();
      this.#rpc = rpc;
      rpc.notify("initialized", {});
      for (const [model, languageId] of this.#languageIds) this.#announce(model, languageId);
      this.#events.connection(true);
    };
    socket.onclose = () => {
      this.#rpc = undefined;
      rpc.rejectAllPendingRequests("The connection is closed");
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
    this.#rpc?.notify("textDocument/didOpen", { textDocument });
  }
}

function ask<Result>(rpc: JSONRPCServerAndClient, method: string, params: object): PromiseLike<Result | undefined> {
  return rpc.request(method, params).then(
    (result) => result ?? undefined,
    () => undefined,
  );
}
