import { readAsset } from "../../host/read-asset.ts";
import { readCompressedAsset } from "../../host/read-compressed-asset.ts";

const script = "text/javascript; charset=utf-8";

interface PageFile {
  asset: string;
  type: string;
}

const files = new Map<string, PageFile>([
  ["/", { asset: "playground.html", type: "text/html; charset=utf-8" }],
  ["/playground.js", { asset: "playground.js", type: script }],
  ["/playground-worker.js", { asset: "playground-worker.js", type: script }],
  ["/playground.css", { asset: "playground.css", type: "text/css; charset=utf-8" }],
  ["/playground-icons.ttf", { asset: "playground-icons.ttf", type: "font/ttf" }],
  ["/playground-examples.json", { asset: "playground-examples.json", type: "application/json" }],
]);

const policy = [
  "default-src 'none'",
  "script-src 'self'",
  // Monaco lays out its lines with style attributes, and draws its underlines with data: images.
  "style-src 'self' 'unsafe-inline'",
  "img-src data:",
  "font-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join("; ");

/** The playground's files, by path. None is read before it is asked for. */
export const playgroundPages = Object.fromEntries(
  [...files].map(([path, file]) => [path, (request: Request) => answerWith(file, request)]),
);

function answerWith(file: PageFile, request: Request): Response {
  const compressed = readCompressedAsset(file.asset);
  // gzip ends with the content's checksum and length.
  const tag = `W/"${Buffer.from(compressed.subarray(-8)).toString("hex")}"`;
  const headers = {
    "Content-Type": file.type,
    "Content-Security-Policy": policy,
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
    Vary: "Accept-Encoding",
    ETag: tag,
  };
  if (request.headers.get("If-None-Match") === tag) return new Response(null, { status: 304, headers });
  const takesGzip = /\bgzip\b(?!;\s*q=0(?![.\d]*[1-9]))/i.test(request.headers.get("Accept-Encoding") ?? "");
  if (!takesGzip) return new Response(readAsset(file.asset), { headers });
  return new Response(compressed, { headers: { ...headers, "Content-Encoding": "gzip" } });
}
