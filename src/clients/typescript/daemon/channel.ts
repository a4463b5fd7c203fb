import { type DescMethod, fromBinary } from "@bufbuild/protobuf";
import { Client, credentials, type ServiceError, status } from "@grpc/grpc-js";
import {
  definitionOf,
  ErrorSchema,
  errorTrailer,
  type RequestFields,
  type ResponseOf,
} from "../../../adapters/grpc/api.ts";
import { DaemonError, type DaemonErrorKind } from "./error.ts";
import { type Plain, plain } from "./plain.ts";
import type { CallOptions } from "./types.ts";

const kindOfStatus: Partial<Record<status, DaemonErrorKind>> = {
  [status.UNAVAILABLE]: "unavailable",
  [status.FAILED_PRECONDITION]: "incompatible",
  [status.UNIMPLEMENTED]: "incompatible",
  [status.INVALID_ARGUMENT]: "invalid",
  [status.NOT_FOUND]: "not-found",
  [status.PERMISSION_DENIED]: "denied",
  [status.CANCELLED]: "cancelled",
  [status.DEADLINE_EXCEEDED]: "timeout",
};

/** One connection. It makes calls, and turns each failure into a `DaemonError`. */
export class Channel {
  readonly #socket: string;
  readonly #client: Client;
  #closed = false;

  constructor(socket: string) {
    this.#socket = socket;
    this.#client = new Client(`unix:${socket}`, credentials.createInsecure(), {
      "grpc.max_receive_message_length": -1,
      "grpc.enable_channelz": 0,
      // A shared connection would pass on an earlier one's failure, after the daemon has come up.
      "grpc.use_local_subchannel_pool": 1,
    });
  }

  async call<Method extends DescMethod>(
    method: Method,
    request: RequestFields<Method>,
    { signal, timeoutMs }: CallOptions = {},
  ): Promise<Plain<ResponseOf<Method>>> {
    const { path, serialize, deserialize, options } = this.#prepare(method, request, signal, timeoutMs);
    return new Promise((resolve, reject) => {
      const cancel = (): void => call.cancel();
      const call = this.#client.makeUnaryRequest(path, serialize, deserialize, request, options, (error, response) => {
        signal?.removeEventListener("abort", cancel);
        if (error) reject(this.#classify(error));
        else resolve(plain(response as ResponseOf<Method>));
      });
      signal?.addEventListener("abort", cancel);
    });
  }

  /** Leaving the loop early ends the call. */
  async *stream<Method extends DescMethod>(
    method: Method,
    request: RequestFields<Method>,
    { signal, timeoutMs }: CallOptions = {},
  ): AsyncGenerator<ResponseOf<Method>> {
    const { path, serialize, deserialize, options } = this.#prepare(method, request, signal, timeoutMs);
    const call = this.#client.makeServerStreamRequest(path, serialize, deserialize, request, options);
    const cancel = (): void => call.cancel();
    // Cancelling raises an error, which may come after the loop has ended.
    call.on("error", () => {});
    signal?.addEventListener("abort", cancel);
    try {
      yield* call;
    } catch (error) {
      throw this.#classify(error as ServiceError);
    } finally {
      signal?.removeEventListener("abort", cancel);
      cancel();
    }
  }

  close(): void {
    this.#closed = true;
    this.#client.close();
  }

  #prepare(
    method: DescMethod,
    request: object,
    signal: AbortSignal | undefined,
    timeoutMs: number | undefined,
  ): PreparedCall {
    if (this.#closed) throw new DaemonError("unavailable", "The client is closed");
    if (signal?.aborted) throw new DaemonError("cancelled", "Cancelled");
    const { path, requestSerialize, responseDeserialize } = definitionOf(method);
    const options = timeoutMs === undefined ? {} : { deadline: Date.now() + timeoutMs };
    try {
      const bytes = requestSerialize(request);
      return { path, serialize: () => bytes, deserialize: responseDeserialize, options };
    } catch (error) {
      throw new DaemonError("invalid", (error as Error).message);
    }
  }

  #classify({ code, details, message, metadata }: ServiceError): DaemonError {
    const [trailer] = metadata?.get(errorTrailer) ?? [];
    const fault = trailer instanceof Uint8Array ? plain(fromBinary(ErrorSchema, trailer)) : undefined;
    if (code === status.UNAVAILABLE) return new DaemonError("unavailable", `No daemon is running at ${this.#socket}`);
    const exhausted = fault?.code === "Busy" ? "busy" : "invalid";
    const kind = code === status.RESOURCE_EXHAUSTED ? exhausted : (kindOfStatus[code] ?? "internal");
    return new DaemonError(kind, fault?.message ?? details ?? message, fault);
  }
}

interface PreparedCall {
  path: string;
  serialize(request: object): Buffer;
  deserialize(bytes: Buffer): object;
  options: { deadline?: number };
}
