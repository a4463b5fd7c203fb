/** Tells one version of a text from every other. */
export function fingerprintOf(text: string): string {
  return process.getBuiltinModule("node:crypto").createHash("sha256").update(text, "utf16le").digest("base64");
}
