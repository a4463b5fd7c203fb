import { setImmediate as nextTurn } from "node:timers/promises";
import {
  AbstractMessageReader,
  AbstractMessageWriter,
  createMessageConnection,
  type DataCallback,
  Disposable,
  ErrorCodes,
  Message,
} from "vscode-languageserver/node";
import { type Dropped, messageTooLarge } from "../../services/protocol/frames.ts";
import type { Settings } from "../../services/settings.ts";
import { toResponseError } from "./convert.ts";
import { Session, type Terms } from "./session.ts";

/** One client's messages, each a JSON text. */
export interface Transport {
  read(maxBytes: () => number): AsyncIterable<string | Dropped>;
  /** Resolves when the system has taken the message, or the client has gone. */
  send(message: string): Promise<void>;
}

/** A message can hold a whole document, and JSON's escapes make that longer. */
export function maxMessageBytes({ maxFileBytes, maxMessageBytes }: Settings): number {
  return 2 * maxFileBytes + maxMessageBytes;
}

/** How long a client that must show a token may take. */
const tokenDeadlineMs = 10_000;

/**
 * Serves one client until it exits, leaves or is refused, and resolves to the exit code that LSP asks for. It rejects
 * if the transport cannot be read. The caller then closes the transport.
 */
export async function serveConnection(transport: Transport, terms: Terms): Promise<number> {
  const reader = new Reader();
  const writer = new Writer(transport);
  const connection = createMessageConnection(reader, writer);
  const session = new Session(terms, {
    notify: (method, params) => void writer.write({ jsonrpc: "2.0", method, params } as Message),
    ask: (method, params) => connection.sendRequest(method, params),
    gone: () => end(),
  });
  let shutdown: Promise<unknown> | undefined;
  let end = (): void => {};
  const ended = new Promise<void>((resolve) => {
    end = resolve;
  });
  connection.onRequest((method, params, token) => {
    const answer = session.request(method, params, token);
    if (method === "shutdown" && session.state === "shut down") shutdown ??= answer;
    if (session.state === "refused") end();
    return answer;
  });
  connection.onNotification((method, params) => (method === "exit" ? end() : session.notification(method, params)));
  connection.listen();

  const refuse = (id: unknown, code: number, message: string): void =>
    void writer.write({ jsonrpc: "2.0", id: isId(id) ? id : null, error: { code, message } } as Message);
  const receive = (text: string | Dropped): void => {
    if (typeof text !== "string") {
      const hint = "Raise it with --max-file-bytes. If the message was an edit, reopen the document.";
      const { message } = toResponseError(messageTooLarge(text, hint));
      refuse(null, ErrorCodes.InvalidRequest, message);
      session.showError(message);
      return;
    }
    const message = parseJson(text);
    if (message === undefined) refuse(null, ErrorCodes.ParseError, "The message is not valid JSON");
    else if (isWellFormed(message)) reader.deliver(message);
    else refuse((message as { id?: unknown } | null)?.id, ErrorCodes.InvalidRequest, "Not a JSON-RPC message");
  };
  const { settings } = terms.services;
  const pump = async (): Promise<void> => {
    const limit = (): number =>
      terms.acceptsToken && session.state === "new" ? settings.maxMessageBytes : maxMessageBytes(settings);
    for await (const text of transport.read(limit)) {
      receive(text);
      // The library handles one message in each turn, and would queue the rest without limit.
      await nextTurn();
    }
    receive('{"method":"exit"}');
  };

  const deadline = terms.acceptsToken && setTimeout(() => session.state === "new" && end(), tokenDeadlineMs);
  try {
    await Promise.race([ended, pump().then(() => ended)]);
    await shutdown;
    return shutdown ? 0 : 1;
  } finally {
    clearTimeout(deadline);
    session.close();
    await nextTurn();
    connection.dispose();
    await writer.flushed;
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function isId(id: unknown): boolean {
  return typeof id === "string" || typeof id === "number";
}

/** The library only logs a malformed message, and trusts a cancellation to have an id. */
function isWellFormed(value: unknown): value is Message {
  if (typeof value !== "object" || value === null) return false;
  const { method, params } = value as { method?: unknown; params?: { id?: unknown } | null };
  if (method === "$/cancelRequest" && !isId(params?.id)) return false;
  const message = value as Message;
  return Message.isRequest(message) || Message.isNotification(message) || Message.isResponse(message);
}

class Reader extends AbstractMessageReader {
  deliver: DataCallback = () => {};

  listen(callback: DataCallback): Disposable {
    this.deliver = callback;
    return Disposable.create(() => {});
  }
}

class Writer extends AbstractMessageWriter {
  /** Resolves when all that was written so far has been sent. */
  flushed: Promise<void> = Promise.resolve();
  readonly #transport: Transport;

  constructor(transport: Transport) {
    super();
    this.#transport = transport;
  }

  write(message: Message): Promise<void> {
    this.flushed = this.#transport.send(JSON.stringify(message));
    return this.flushed;
  }

  end(): void {}
}
