import { readFileSync } from "node:fs";
import type { Asset } from "../asset.ts";
import type { Manifest } from "../manifests.ts";
import { type Component, components } from "../notices/components.ts";
import { fromRoot } from "../root.ts";

const rule = "=".repeat(78);

function section({ title, facts, files }: Component): string {
  // Bun's page is Markdown with padded tables.
  const texts = files.map((file) => {
    const text = readFileSync(file, "utf8").replaceAll("\r\n", "\n").trimEnd();
    return file.endsWith(".mdx") ? text.replace(/^---\n[\s\S]*?\n---\n+/, "").replace(/([ -])\1{3,}/g, "$1") : text;
  });
  return [[rule, title, ...facts, rule].join("\n"), ...texts].join("\n\n");
}

/** The licences of loraxd and of everything that its executable holds. */
export function assets(manifests: Manifest[]): Asset[] {
  const all = [{ title: "loraxd", facts: ["Licence: MIT"], files: [fromRoot("LICENSE")] }, ...components(manifests)];
  const inputs = [
    import.meta.filename,
    fromRoot("package-lock.json"),
    ...manifests.map(({ id }) => fromRoot("grammars", id, "manifest.json")),
    ...all.flatMap(({ files }) => files),
  ];
  return [{ name: "notices.txt", inputs, build: () => `${all.map(section).join("\n\n")}\n` }];
}
