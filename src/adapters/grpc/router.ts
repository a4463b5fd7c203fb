import { once } from "node:events";
import type { DescMethod, DescService } from "@bufbuild/protobuf";
import type { Server, ServerUnaryCall, ServerWritableStream, sendUnaryData, UntypedHandleCall } from "@grpc/grpc-js";
import type { Daemon } from "../../services/daemon/daemon.ts";
import { type Gate, gate } from "../../services/daemon/gate.ts";
import { Pacer } from "../../services/run/pacer.ts";
import { definitionOf, type RequestOf, type ResponseFields } from "./api.ts";
import { toStatus } from "./errors.ts";

type Handler<Method extends DescMethod> = (
  request: RequestOf<Method>,
  signal: AbortSignal,
) => Method["methodKind"] extends "unary"
  ? ResponseFields<Method> | Promise<ResponseFields<Method>>
  : AsyncIterable<ResponseFields<Method>>;

/** A service's methods as plain functions. A stream is an async iterable, which is read as fast as the client reads. */
export type Handlers<Service extends DescService> = {
  [Name in keyof Service["method"]]: Handler<Service["method"][Name]>;
};

type AnyHandler = (request: object, signal: AbortSignal) => unknown;

const openGate: Gate = (work) => work();

/** Adds services to a server, with the daemon's limit, its errors and its cancellation. */
export class Router {
  readonly #server: Server;
  /** The unary calls. A stream must outlive the shutdown's cancellation, in order to report it. */
  readonly #unary = new Set<AbortController>();
  /** Counted apart, so that stalled watchers cannot keep other calls out. */
  readonly #gates: Record<"calls" | "streams", Gate>;

  constructor(server: Server, daemon: Daemon) {
    this.#server = server;
    this.#gates = { calls: gate(daemon.maxRequests), streams: gate(daemon.maxRequests) };
    daemon.cancelled.addEventListener("abort", () => {
      for (const stop of this.#unary) stop.abort();
    });
  }

  /** An `unlimited` service answers however busy the daemon is. */
  add<Service extends DescService>(service: Service, handlers: Handlers<Service>, { unlimited = false } = {}): void {
    for (const method of service.methods) {
      const handler = handlers[method.localName] as AnyHandler;
      const { calls, streams } = unlimited ? { calls: openGate, streams: openGate } : this.#gates;
      const handle =
        method.methodKind === "unary" ? this.#unaryCall(handler, calls) : this.#streamCall(handler, streams);
      this.#server.addService({ [method.name]: definitionOf(method) }, { [method.name]: handle });
    }
  }

  #unaryCall(handler: AnyHandler, admit: Gate): UntypedHandleCall {
    return (call: ServerUnaryCall<object, unknown>, respond: sendUnaryData<unknown>) => {
      const stop = new AbortController();
      call.on("cancelled", () => stop.abort());
      this.#unary.add(stop);
      admit(async () => respond(null, await handler(call.request, stop.signal)))
        .catch((error) => respond(toStatus(error)))
        .finally(() => this.#unary.delete(stop));
    };
  }

  #streamCall(handler: AnyHandler, admit: Gate): UntypedHandleCall {
    return (call: ServerWritableStream<object, unknown>) => {
      const stop = new AbortController();
      const { signal } = stop;
      call.on("cancelled", () => stop.abort());
      admit(async () => {
        const pacer = new Pacer(signal);
        for await (const message of handler(call.request, signal) as AsyncIterable<unknown>) {
          if (pacer.due) await pacer.pause();
          if (!call.write(message)) await once(call, "drain", { signal });
        }
        call.end();
      }).catch((error) => signal.aborted || call.emit("error", toStatus(error)));
    };
  }
}
