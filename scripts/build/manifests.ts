import { existsSync, readdirSync, readFileSync } from "node:fs";
import * as v from "valibot";
import { fromRoot } from "./root.ts";
import { SkimSchema } from "./skim-schema.ts";

const words = v.optional(v.array(v.string()), []);

const parser = { wasm: v.string(), nodeTypes: v.optional(v.string()), sharesWith: v.optional(v.string()) };

/** `grammars/<id>/manifest.json`; docs/adding-a-language.md explains each field. */
const ManifestSchema = v.strictObject({
  name: v.string(),
  aliases: words,
  extensions: words,
  filenames: words,
  stems: words,
  interpreters: words,
  editorIds: words,
  claims: v.optional(
    v.strictObject({
      extensions: words,
      lineStarts: words,
      phrases: words,
      hint: v.optional(v.string()),
      outside: v.string(),
    }),
  ),
  family: v.optional(v.string()),
  dialectOf: v.optional(v.string()),
  embeds: v.optional(v.array(v.string())),
  isWrapper: v.optional(v.boolean()),
  ignoreCase: v.optional(v.boolean(), false),
  wholeWords: v.optional(v.boolean(), false),
  calls: v.optional(v.strictObject({ node: v.string(), openers: v.array(v.string()) })),
  moduleFiles: v.optional(v.array(v.string())),
  grammar: v.union([
    v.strictObject({
      ...parser,
      package: v.string(),
      // For a package that is not installed, but only unpacked to be patched.
      version: v.optional(v.string()),
      source: v.string(),
      license: v.string(),
      licenseFile: v.string(),
    }),
    // One that is all our own has no package.
    v.strictObject({ ...parser, package: v.optional(v.undefined()) }),
  ]),
  segments: v.optional(v.array(v.string()), ["./segments.scm"]),
  skim: v.optional(SkimSchema),
  types: v.array(v.string()),
  methodOwners: words,
  nameField: v.optional(v.record(v.string(), v.string()), {}),
  hooks: v.optional(v.string()),
});

/** `grammars/<id>/patterns.json`, which a language need not have. */
const PatternsSchema = v.strictObject({
  contexts: words,
  preferred: v.optional(v.record(v.string(), v.string()), {}),
  standIns: v.optional(v.array(v.string()), ["zz", '"z"']),
  dollarVariables: v.optional(v.boolean(), false),
  ownVariables: words,
  isText: v.optional(v.boolean(), false),
});

/** `grammars/<id>/names.json`, which is optional too. */
const NamesSchema = v.strictObject({
  reserved: v.optional(v.string()),
  freeInMembers: v.optional(v.boolean()),
  namedArguments: v.optional(v.boolean()),
  shorthands: v.optional(v.array(v.string())),
});

/** The file of this name in the first of some languages' folders that has one. */
function readOptional<Schema extends v.GenericSchema>(
  schema: Schema,
  name: string,
  ...ids: string[]
): v.InferOutput<Schema> {
  const path = ids.map((id) => fromRoot("grammars", id, name)).find(existsSync);
  return v.parse(schema, path ? JSON.parse(readFileSync(path, "utf8")) : {});
}

export type Manifest = v.InferOutput<typeof ManifestSchema> & { id: string; family: string; hasReferences: boolean };

export function readManifests(): Manifest[] {
  return readdirSync(fromRoot("grammars"), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort()
    .map((id) => {
      const json: unknown = JSON.parse(readFileSync(fromRoot("grammars", id, "manifest.json"), "utf8"));
      const manifest = v.safeParse(ManifestSchema, json);
      if (!manifest.success) throw new Error(`grammars/${id}/manifest.json:\n${v.summarize(manifest.issues)}`);
      const hasReferences = existsSync(fromRoot("grammars", id, "references.scm"));
      return {
        id,
        ...manifest.output,
        patterns: readOptional(PatternsSchema, "patterns.json", id),
        names: readOptional(NamesSchema, "names.json", id, manifest.output.family ?? id),
        family: manifest.output.family ?? id,
        hasReferences,
      };
    });
}

/** A path that starts with a dot is relative to the language's folder; any other to its package. */
export function manifestPath(manifest: Manifest, path: string): string {
  const { package: name } = manifest.grammar;
  return path.startsWith(".") || !name ? fromRoot("grammars", manifest.id, path) : fromRoot("node_modules", name, path);
}
