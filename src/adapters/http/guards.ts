// The rules of `Access` and the limits, as middleware.
import type { HttpBindings } from "@hono/node-server";
import type { MiddlewareHandler } from "hono";
import { cors } from "hono/cors";
import { LoraxError } from "../../core/errors.ts";
import { type Access, whereTheTokenIs } from "../../services/daemon/access.ts";
import type { Daemon } from "../../services/daemon/daemon.ts";
import { gate } from "../../services/daemon/gate.ts";
import { refusalResponse } from "./errors.ts";

/** Refuses a foreign `Host` or `Origin`. Any origin that gets past this may read the answer. */
export function refuseForeign(access: Access): MiddlewareHandler {
  const share = cors({
    origin: (origin) => origin,
    allowMethods: ["GET", "POST", "DELETE"],
    exposeHeaders: ["Retry-After"],
    maxAge: 600,
  });
  return async (context, next) => {
    const origin = context.req.header("Origin");
    const refusal = access.refusal(context.req.header("Host"), origin);
    if (refusal) return refusalResponse(refusal);
    if (origin === undefined) return next();
    // Chromium asks this before a public page may call a local address.
    if (context.req.header("Access-Control-Request-Private-Network")) {
      context.res.headers.set("Access-Control-Allow-Private-Network", "true");
    }
    return share(context, next);
  };
}

export function bearerToken(authorization: string | undefined): string | undefined {
  return /^Bearer +(.+)$/i.exec(authorization ?? "")?.[1];
}

export function requireToken(access: Access): MiddlewareHandler {
  return async ({ req }, next) => {
    if (access.acceptsToken(bearerToken(req.header("Authorization")))) return next();
    const error = new LoraxError("AccessDenied", "The token is missing or wrong", {
      hint: `Send the header Authorization: Bearer <token>. ${whereTheTokenIs}`,
    });
    return refusalResponse(error, 401, { "WWW-Authenticate": "Bearer" });
  };
}

/**
 * Only a POST counts, so that health and pages answer however busy the daemon is. It counts until its answer has been
 * sent, so that answers cannot pile up for clients that do not read.
 */
export function limitRequests({ maxRequests, backlog }: Daemon): MiddlewareHandler<{ Bindings: HttpBindings }> {
  const admit = gate(maxRequests);
  return async ({ req, env }, next) => {
    if (req.method !== "POST") return next();
    const sent = new Promise((resolve) => env.outgoing.once("close", resolve));
    await new Promise((answered, failed) => {
      admit(() => Promise.all([next().then(answered, failed), sent])).catch((busy) => {
        backlog.dropStalled();
        failed(busy);
      });
    });
  };
}
