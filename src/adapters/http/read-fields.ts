import { LoraxError } from "../../core/errors.ts";
import { decode } from "../../core/text/decode.ts";

/** As on stdio. Copying a much deeper value to a worker would overflow the stack. */
const maxDepth = 64;

/** No body is a request without fields. Where node types are wanted, a list is a `node-types.json` as it is. */
export async function readFields(request: Request, takesNodeTypes: boolean): Promise<object | LoraxError> {
  let body: unknown;
  try {
    const { text } = decode(new Uint8Array(await request.arrayBuffer()));
    body = text.trim() ? JSON.parse(text) : {};
  } catch (error) {
    return new LoraxError("InvalidJson", `The body is not JSON: ${(error as Error).message.slice(0, 200)}`);
  }
  if (isDeeperThan(body, maxDepth))
    return new LoraxError("InvalidJson", `The body nests deeper than ${maxDepth} levels`);
  if (Array.isArray(body) && takesNodeTypes) return { nodeTypes: body };
  if (typeof body === "object" && body !== null && !Array.isArray(body)) return body;
  return new LoraxError("InvalidRequest", "The body must be a JSON object");
}

function isDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isDeeperThan(inner, depth - 1));
}
