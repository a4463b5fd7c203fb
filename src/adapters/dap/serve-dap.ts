import { DebugSession, Response } from "@vscode/debugadapter";
import type { DebugProtocol } from "@vscode/debugprotocol";
import { errorCodes, LoraxError } from "../../core/errors.ts";
import { explain } from "../../services/debug/transcript.ts";
import { readRequest } from "../../services/protocol/read-request.ts";
import type { Services } from "../../services/services.ts";
import { Initialize } from "./arguments.ts";
import { Dialect } from "./dialect.ts";
import { type Reply, Session } from "./session.ts";

/** Serves one debugging client, until it disconnects or its streams close. */
export async function serveDap(
  input: NodeJS.ReadableStream,
  output: NodeJS.WritableStream,
  services: Services,
): Promise<void> {
  await new Promise<void>((end) => {
    const connection = new Connection(services, end);
    input.on("end", () => connection.shutdown());
    output.on("error", () => connection.shutdown());
    connection.start(input, output);
  });
  await new Promise((flushed) => output.write("", flushed));
}

/** The library frames the messages. Its own dispatch refuses URIs, and says "done" to requests that do nothing. */
class Connection extends DebugSession {
  readonly #services: Services;
  readonly #end: () => void;
  #session: Session | undefined;

  constructor(services: Services, end: () => void) {
    super();
    this.#services = services;
    this.#end = end;
    // By default, one message that is not JSON would end the session.
    this.removeAllListeners("error");
    this.on("error", ({ body }: DebugProtocol.Event) => services.log("warn", String(body)));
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
