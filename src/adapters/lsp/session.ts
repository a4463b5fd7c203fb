import {
  type CancellationToken,
  ErrorCodes,
  type InitializeResult,
  LSPErrorCodes,
  MessageType,
  ResponseError,
} from "vscode-languageserver";
import { whereTheTokenIs } from "../../services/daemon/access.ts";
import { LanguageService } from "../../services/editor/language-service.ts";
import { pathOfUri } from "../../services/editor/uris.ts";
import { version } from "../../services/protocol/version.ts";
import { cancelledError } from "../../services/run/stop-reasons.ts";
import type { Services } from "../../services/services.ts";
import type { Roots } from "../../services/sources/roots.ts";
import { toDiagnostic, toResponseError } from "./convert.ts";
import {
  Configuration,
  Edit,
  FolderChange,
  Initialize,
  OfDocument,
  Open,
  PulledConfiguration,
  readParams,
} from "./params.ts";
import { capabilitiesFor, requests } from "./requests.ts";
import { type Shows, showsOf } from "./shows.ts";
import { watchProcess } from "./watch-process.ts";

/** What one client may do. */
export interface Terms {
  services: Services;
  /** Without them, the client's own folders count. */
  roots?: Roots;
  /** Checks `initializationOptions.token`. Without it, none is needed. */
  acceptsToken?(given: unknown): boolean;
  maxRequests?: number;
  /** The client started this process, and so its `processId` is one of this machine. */
  isParent?: boolean;
}

/** The connection's other end. */
export interface Client {
  notify(method: string, params: object): void;
  ask(method: string, params: object): Promise<unknown>;
  /** Its process has ended without a word. */
  gone(): void;
}

type State = "new" | "refused" | "running" | "shut down";

/** One client's state, from `initialize` to `exit`. It keeps the lifecycle's order. */
export class Session {
  readonly #terms: Terms;
  readonly #client: Client;
  readonly #service: LanguageService;
  readonly #underWay = new Map<AbortController, Promise<unknown>>();
  #state: State = "new";
  #shows: Shows = showsOf(readParams(Initialize, {}));
  #stopWatching = (): void => {};
  #folders: string[] = [];
  #answersConfiguration = false;
  #initialQueryLanguage: string | undefined;
  #initialRules: string[] = [];

  constructor(terms: Terms, client: Client) {
    this.#terms = terms;
    this.#client = client;
    this.#service = new LanguageService(terms.services, {
      roots: terms.roots,
      publish: (uri, version, found) =>
        client.notify("textDocument/publishDiagnostics", { uri, version, diagnostics: found.map(toDiagnostic) }),
      complain: (message) => this.showError(message),
    });
  }

  get state(): State {
    return this.#state;
  }

  async request(method: string, params: unknown, token: CancellationToken): Promise<unknown> {
    if (this.#state === "shut down") throw new ResponseError(ErrorCodes.InvalidRequest, "The server has shut down");
    if (method === "initialize") return this.#initialize(params);
    if (this.#state !== "running") throw new ResponseError(ErrorCodes.ServerNotInitialized, "Send initialize first");
    if (method === "shutdown") return this.#shutDown();
    const handler = Object.hasOwn(requests, method) ? requests[method] : undefined;
    if (!handler) throw new ResponseError(ErrorCodes.MethodNotFound, `Unknown method: ${method.slice(0, 200)}`);
    const { maxRequests = Infinity } = this.#terms;
    if (this.#underWay.size >= maxRequests) {
      throw new ResponseError(LSPErrorCodes.RequestFailed, `Too many requests: the limit is ${maxRequests} at once`);
    }
    if (token.isCancellationRequested) throw toResponseError(cancelledError());
    const cancellation = new AbortController();
    token.onCancellationRequested(() => cancellation.abort());
    const warn = (message: string): void => this.#show(MessageType.Warning, message);
    const answer = handler(params, { service: this.#service, shows: this.#shows, signal: cancellation.signal, warn });
    this.#underWay.set(cancellation, answer);
    try {
      return await answer;
    } catch (error) {
      throw toResponseError(error);
    } finally {
      this.#underWay.delete(cancellation);
    }
  }

  notification(method: string, params: unknown): void {
    if (this.#state === "running") this.#reporting(() => this.#apply(method, params));
  }

  showError(message: string): void {
    this.#show(MessageType.Error, message);
  }

  #show(type: MessageType, message: string): void {
    this.#client.notify("window/showMessage", { type, message: `loraxd: ${message}` });
  }

  close(): void {
    this.#stopWatching();
    this.#release();
  }

  #release(): void {
    this.#state = "shut down";
    for (const cancellation of this.#underWay.keys()) cancellation.abort();
    this.#service.closeAll();
  }

  #initialize(given: unknown): InitializeResult {
    if (this.#state !== "new") throw new ResponseError(ErrorCodes.InvalidRequest, "initialize may come only once");
    const params = readParams(Initialize, given);
    const { token, queryLanguage, rules } = params.initializationOptions;
    if (this.#terms.acceptsToken?.(token) === false) {
      this.#state = "refused";
      const message = `The token is missing or wrong. Send it as initializationOptions.token. ${whereTheTokenIs}`;
      throw new ResponseError(LSPErrorCodes.RequestFailed, message, { code: "AccessDenied", retry: false });
    }
    this.#state = "running";
    this.#shows = showsOf(params);
    const { workspaceFolders, rootUri, processId } = params;
    if (processId && this.#terms.isParent) this.#stopWatching = watchProcess(processId, () => this.#client.gone());
    this.#setFolders(pathsOf(workspaceFolders?.length ? workspaceFolders : [{ uri: rootUri ?? "" }]));
    this.#answersConfiguration = params.capabilities.workspace.configuration;
    this.#initialQueryLanguage = queryLanguage ?? undefined;
    this.#initialRules = rules ?? [];
    this.#reporting(() => this.#service.setQueryLanguage(this.#initialQueryLanguage));
    return { capabilities: capabilitiesFor(this.#shows), serverInfo: { name: "loraxd", version } };
  }

  /** Earlier requests are answered first. */
  async #shutDown(): Promise<null> {
    this.#state = "shut down";
    await Promise.allSettled(this.#underWay.values());
    this.#release();
    return null;
  }

  #apply(method: string, params: unknown): void {
    if (method === "initialized") {
      this.#service.setRules(this.#initialRules);
      this.#service.lint();
      void this.#pullConfiguration();
    } else if (method === "textDocument/didOpen") {
      this.#service.open(readParams(Open, params).textDocument);
    } else if (method === "textDocument/didChange") {
      const { textDocument, contentChanges } = readParams(Edit, params);
      const changes = contentChanges.map(({ range, text }) => (range ? { range, text } : { text }));
      this.#service.change(textDocument.uri, textDocument.version, changes);
    } else if (method === "textDocument/didClose") {
      this.#service.close(readParams(OfDocument, params).textDocument.uri);
    } else if (method === "textDocument/didSave") {
      this.#service.lint(readParams(OfDocument, params).textDocument.uri);
    } else if (method === "workspace/didChangeConfiguration") {
      const { loraxd } = readParams(Configuration, params).settings;
      if (loraxd) this.#service.setRules(loraxd.rules ?? this.#initialRules);
      if (loraxd) this.#service.setQueryLanguage(loraxd.queryLanguage ?? undefined);
      else void this.#pullConfiguration();
    } else if (method === "workspace/didChangeWorkspaceFolders") {
      const { added, removed } = readParams(FolderChange, params).event;
      const gone = pathsOf(removed);
      this.#setFolders([...this.#folders.filter((folder) => !gone.includes(folder)), ...pathsOf(added)]);
      this.#service.lint();
    }
  }

  /** Some editors send no settings, and wait to be asked. */
  async #pullConfiguration(): Promise<void> {
    if (!this.#answersConfiguration) return;
    const answer = await this.#client
      .ask("workspace/configuration", { items: [{ section: "loraxd" }] })
      .catch(() => []);
    const [settings] = readParams(PulledConfiguration, answer);
    if (!settings || this.#state !== "running") return;
    this.#service.setRules(settings.rules ?? this.#initialRules);
    this.#reporting(() => this.#service.setQueryLanguage(settings.queryLanguage || this.#initialQueryLanguage));
  }

  #setFolders(folders: string[]): void {
    this.#folders = [...new Set(folders)].slice(0, maxFolders);
    this.#service.setFolders(this.#folders);
  }

  /** A notification has no answer that could carry its failure. */
  #reporting(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.showError(toResponseError(error).message);
    }
  }
}

const maxFolders = 100;

function pathsOf(folders: readonly { uri: string }[]): string[] {
  return folders.flatMap(({ uri }) => pathOfUri(uri) ?? []);
}
