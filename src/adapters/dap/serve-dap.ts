import type { Writable } from "node:stream";
import { DebugSession, OutputEvent, Response } from "@vscode/debugadapter";
import type { DebugProtocol } from "@vscode/debugprotocol";
import { errorCodes, LoraxError } from "../../core/errors.ts";
import { explain } from "../../services/debug/transcript.ts";
import { type Dropped, frame, messageTooLarge, readFrames } from "../../services/protocol/frames.ts";
import { readRequest } from "../../services/protocol/read-request.ts";
import type { Services } from "../../services/services.ts";
import { Initialize } from "./arguments.ts";
import { Dialect } from "./dialect.ts";
import { type Reply, Session } from "./session.ts";

/** A launch can hold a query of 1 Mi characters, and JSON's escapes make that longer. */
const messageFactor = 8;

/** Serves one debugging client, until it disconnects or its streams close. It rejects if the input is not framed. */
export async function serveDap(input: AsyncIterable<Uint8Array>, output: Writable, services: Services): Promise<void> {
  const maxBytes = messageFactor * services.settings.maxMessageBytes;
  const flushed = (): Promise<unknown> => new Promise((resolve) => output.write("", resolve));
  await new Promise<void>((end, fail) => {
    const connection = new Connection(services, end);
    connection.onDidSendMessage((message) => output.write(frame(JSON.stringify(message))));
    output.on("error", () => connection.shutdown());
    const pump = async (): Promise<void> => {
      for await (const message of readFrames(input, () => maxBytes)) {
        connection.receive(message);
        // A client that does not read its answers is not read either.
        if (output.writableLength > maxBytes) await flushed();
      }
    };
    void pump()
      .catch(fail)
      .finally(() => connection.shutdown());
  });
  await flushed();
}

/** The library numbers the messages. Its own dispatch refuses URIs, and says "done" to requests that do nothing. */
class Connection extends DebugSession {
  readonly #services: Services;
  readonly #end: () => void;
  #session: Session | undefined;

  constructor(services: Services, end: () => void) {
    super();
    this.#services = services;
    this.#end = end;
  }

  /** A message that cannot be read has no number to answer to, so the user is told. */
  receive(message: string | Dropped): void {
    try {
      if (typeof message !== "string") throw messageTooLarge(message, "Raise it with --max-message-bytes.");
      this.handleMessage(JSON.parse(message));
    } catch (error) {
      const text = error instanceof LoraxError ? explain(error) : "Dropped a message that is not a JSON object";
      this.sendEvent(new OutputEvent(`${text}\n`, "important"));
    }
  }

  override shutdown(): void {
    this.#session?.close();
    this.#end();
  }

  protected override dispatchRequest(request: DebugProtocol.Request): void {
    const response: DebugProtocol.Response = new Response(request);
    const succeed = ({ body, after }: Reply): void => {
      this.sendResponse({ ...response, body });
      after?.();
    };
    const fail = (thrown: unknown): void => {
      const error = LoraxError.from(thrown);
      const message = explain(error);
      // The text is a variable, so that the client takes no braces in it for placeholders.
      const details = { format: "{_text}", variables: { _text: message }, showUser: request.command === "launch" };
      const body = { error: { id: errorCodes.indexOf(error.code) + 1, ...details } };
      this.sendResponse({ ...response, success: false, message, body });
    };
    try {
      const reply = this.#replyTo(String(request.command), request.arguments ?? {});
      if (reply instanceof Promise) reply.then(succeed, fail);
      else succeed(reply);
    } catch (thrown) {
      fail(thrown);
    }
  }

  #replyTo(command: string, args: object): Reply | Promise<Reply> {
    if (command === "disconnect") return { after: () => this.shutdown() };
    if (command === "initialize") {
      if (this.#session) throw new LoraxError("InvalidRequest", "The session is initialized already");
      const dialect = new Dialect(readRequest(Initialize, args));
      this.#session = new Session(this.#services, dialect, (event) => this.sendEvent(event));
      return this.#session.greet();
    }
    if (!this.#session) throw new LoraxError("InvalidRequest", "Send initialize first");
    return this.#session.control(command) ?? this.#session.answer(command, args);
  }
}
