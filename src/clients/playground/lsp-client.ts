import { JSONRPCClient, type JSONRPCErrorException, JSONRPCServer, JSONRPCServerAndClient } from "json-rpc-2.0";
import type { PublishDiagnosticsParams } from "vscode-languageserver";
import type { editor } from "./monaco.ts";
import type { Token } from "./token.ts";

export interface LspEvents {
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
  readonly #token: Token;
  readonly #events: LspEvents;
  readonly #languageIds = new Map<editor.ITextModel, string>();
  /** Present once the server has accepted `initialize`. */
  #rpc: JSONRPCServerAndClient | undefined;

  constructor(token: Token, events: LspEvents) {
    this.#token = token;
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
    const asked = this.#rpc.request(method, { textDocument: { uri: model.uri.toString() }, ...params });
    return asked.then(
      (result) => result ?? undefined,
      () => undefined,
    );
  }

  #connect(): void {
    const socket = new WebSocket(new URL("lsp", location.href.replace(/^http/, "ws")));
    const client = new JSONRPCClient((message) => socket.send(JSON.stringify(message)));
    const rpc = new JSONRPCServerAndClient(new JSONRPCServer(), client);
    rpc.addMethod("textDocument/publishDiagnostics", this.#events.diagnostics);
    socket.onmessage = ({ data }) => rpc.receiveAndSend(JSON.parse(data));
    let isRefused = false;
    let token: string | undefined;
    socket.onopen = async () => {
      token = this.#token.value;
      try {
        await rpc.request("initialize", {
          processId: null,
          rootUri: null,
          capabilities,
          initializationOptions: { token },
        });
      } catch (error) {
        isRefused = (error as JSONRPCErrorException).data?.code === "AccessDenied";
        return socket.close();
      }
      this.#rpc = rpc;
      rpc.notify("initialized", {});
      for (const [model, languageId] of this.#languageIds) this.#announce(model, languageId);
      this.#events.connection(true);
    };
    socket.onclose = () => {
      this.#rpc = undefined;
      rpc.rejectAllPendingRequests("The connection is closed");
      this.#events.connection(false);
      if (isRefused) void this.#token.after(token).then(() => this.#connect());
      else setTimeout(() => this.#connect(), retryMs);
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
