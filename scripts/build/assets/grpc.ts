import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { type Asset, writeGenerated } from "../asset.ts";
import { buf } from "../buf.ts";
import { fromRoot } from "../root.ts";

/** The packages that publish these read them from disk as they run, which a compiled executable cannot. */
const standardServices = {
  "grpc/health/v1/health.proto": "grpc-health-check/proto/health/v1/health.proto",
  "grpc/reflection/v1/reflection.proto": "@grpc/reflection/build/proto/grpc/reflection/v1/reflection.proto",
};

/** The descriptors that reflection serves. Building them also generates the code, in generated/grpc. */
export function assets(): Asset[] {
  const own = readdirSync(fromRoot("proto"), { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".proto"),
  );
  const sources = new Map([
    ...own.sort().map((name) => [name, fromRoot("proto", name)] as const),
    ...Object.entries(standardServices).map(([name, path]) => [name, fromRoot("node_modules", path)] as const),
  ]);
  const template = fromRoot("proto", "buf.gen.yaml");
  const build = (): Uint8Array => {
    const folder = fromRoot("generated", "proto");
    const image = join(folder, "api.binpb");
    rmSync(folder, { recursive: true, force: true });
    for (const [name, path] of sources) writeGenerated(join(folder, name), readFileSync(path));
    buf("generate", folder, "--template", template);
    buf("build", folder, "--as-file-descriptor-set", "--output", image);
    return readFileSync(image);
  };
  const generator = fromRoot("node_modules", "@bufbuild", "protoc-gen-es", "package.json");
  return [{ name: "grpc.binpb", inputs: [...sources.values(), template, generator, import.meta.filename], build }];
}
