import { once } from "node:events";
import {
  type Health,
  HealthCheckResponse_ServingStatus as Serving,
} from "../../../generated/grpc/grpc/health/v1/health_pb.ts";
import { LoraxError } from "../../core/errors.ts";
import type { Handlers } from "./router.ts";

/** The standard health service. Each service is serving until `closing` aborts. */
export function healthHandlers(serviceNames: string[], closing: AbortSignal): Handlers<typeof Health> {
  // The empty name stands for the whole server.
  const names = ["", ...serviceNames];
  const current = (): { status: Serving } => ({ status: closing.aborted ? Serving.NOT_SERVING : Serving.SERVING });
  return {
    check({ service }) {
      if (!names.includes(service)) throw new LoraxError("NotFound", `No such service: ${service}`);
      return current();
    },
    list: () => ({ statuses: Object.fromEntries(names.map((name) => [name, current()])) }),
    async *watch({ service }, signal) {
      const isKnown = names.includes(service);
      yield isKnown ? current() : { status: Serving.SERVICE_UNKNOWN };
      if (!closing.aborted) await once(closing, "abort", { signal });
      if (isKnown) yield current();
    },
  };
}
