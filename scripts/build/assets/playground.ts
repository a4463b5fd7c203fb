import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Examples } from "../../../src/clients/playground/drafts.ts";
import type { Asset } from "../asset.ts";
import type { Manifest } from "../manifests.ts";
import { fromRoot } from "../root.ts";

const folder = fromRoot("src", "clients", "playground");
const monaco = fromRoot("node_modules", "monaco-editor");

/** The playground's page, and its bundles with the parts of Monaco that they import. */
export function assets(manifests: Manifest[]): Asset[] {
  const tools = [import.meta.filename, join(monaco, "package.json")];
  const scripts = [
    ...filesIn(folder).filter((file) => file.endsWith(".ts")),
    ...["json.ts", "reword.ts"].map((file) => fromRoot("src", "services", "protocol", file)),
  ];
  const style = join(folder, "style.css");
  const worker = join(folder, "editor-worker.ts");
  let page: Promise<Bundle> | undefined;
  const bundlePage = (): Promise<Bundle> => {
    page ??= bundle(join(folder, "main.ts"));
    return page;
  };
  return [
    { name: "playground.html", inputs: [join(folder, "index.html")] },
    { name: "playground.js", inputs: [...tools, ...scripts], build: async () => (await bundlePage()).script },
    {
      name: "playground.css",
      inputs: [...tools, join(folder, "monaco.ts"), style],
      build: async () => (await bundlePage()).style + readFileSync(style, "utf8"),
    },
    { name: "playground-worker.js", inputs: [...tools, worker], build: async () => (await bundle(worker)).script },
    {
      name: "playground-icons.ttf",
      inputs: [join(monaco, "esm", "vs", "base", "browser", "ui", "codicons", "codicon", "codicon.ttf")],
    },
    examplesAsset(manifests),
  ];
}

interface Bundle {
  script: string;
  style: string;
}

async function bundle(entry: string): Promise<Bundle> {
  const { outputs } = await Bun.build({ entrypoints: [entry], target: "browser", minify: true, external: ["*.ttf"] });
  const textOf = async (extension: string): Promise<string> =>
    (await outputs.find(({ path }) => path.endsWith(extension))?.text()) ?? "";
  return {
    script: await textOf(".js"),
    style: (await textOf(".css")).replace("./codicon.ttf", "playground-icons.ttf"),
  };
}

/** A language without an example of its own shows a sample of its tests. */
function examplesAsset(manifests: Manifest[]): Asset {
  const chosen = manifests.map(({ id }) => {
    const query = join(folder, "examples", `${id}.scm`);
    if (existsSync(query))
      return {
        id,
        source: join(folder, "examples", `${id}.txt`),
        query,
        search: join(folder, "examples", `${id}.pattern`),
      };
    const samples = filesIn(fromRoot("grammars", id, "test")).filter((file) => !file.endsWith(".outline"));
    return { id, source: samples.find((file) => /[\\/]basics\b[^\\/]*$/i.test(file)) ?? samples[0] };
  });
  const read = (file: string | undefined): string | undefined => file && readFileSync(file, "utf8");
  const build = (): string => {
    const examples: Examples = {};
    for (const { id, source, query, search } of chosen) {
      // A line for the pattern, and one for its rewrite.
      const [pattern, rewrite] = read(search)?.split("\n") ?? [];
      examples[id] = { source: read(source) ?? "", query: read(query), pattern, rewrite };
    }
    return JSON.stringify(examples);
  };
  const files = chosen.flatMap(({ source, query, search }) => [source ?? [], query ?? [], search ?? []].flat());
  return { name: "playground-examples.json", inputs: [import.meta.filename, ...files], build };
}

function filesIn(path: string): string[] {
  const entries = existsSync(path) ? readdirSync(path, { withFileTypes: true }) : [];
  return entries.flatMap((entry) => (entry.isFile() ? join(path, entry.name) : [])).sort();
}
