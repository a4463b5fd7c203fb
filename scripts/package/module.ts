import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { version } from "../../src/services/protocol/version.ts";
import { fromRoot } from "../build/root.ts";
import { notices, noticesFile } from "./notices.ts";
import { type Packed, pack } from "./zip.ts";

export const moduleName = "LoraxStream";
const source = fromRoot("src", "clients", "powershell", moduleName);

/** The PowerShell module's files, without an executable. */
export function moduleFiles(): Record<string, Packed> {
  const files = { LICENSE: pack(readFileSync(fromRoot("LICENSE"))), [noticesFile]: pack(notices()) };
  const scripts = readdirSync(source, { recursive: true, encoding: "utf8" })
    .filter((file) => /\.ps(?:1|d1|m1|1xml)$/.test(file) && statSync(join(source, file)).isFile())
    .sort()
    .map((file) => [file.replaceAll(sep, "/"), pack(readFileSync(join(source, file)))]);
  return { ...Object.fromEntries(scripts), ...files };
}

function manifestField(name: string): string {
  const manifest = readFileSync(join(source, `${moduleName}.psd1`), "utf8");
  const value = new RegExp(`^ *${name} *= '([^'<&]*)'`, "m").exec(manifest)?.[1];
  if (value === undefined) throw new Error(`The module's manifest has no plain ${name}`);
  return value;
}

/** The files that make a zip of the module a NuGet package. */
export function nugetFiles(): Record<string, Packed> {
  if (manifestField("ModuleVersion") !== version)
    throw new Error(`Set ModuleVersion in ${moduleName}.psd1 to ${version}`);
  const declaration = '<?xml version="1.0" encoding="utf-8"?>';
  const extensions = ["rels", "nuspec", "ps1", "psd1", "psm1", "ps1xml", "txt", "exe"];
  return {
    [`${moduleName}.nuspec`]: pack(`${declaration}
<package xmlns="http://schemas.microsoft.com/packaging/2011/08/nuspec.xsd">
  <metadata>
    <id>${moduleName}</id>
    <version>${version}</version>
    <authors>${manifestField("Author")}</authors>
    <description>${manifestField("Description")}</description>
    <tags>PSModule PSEdition_Desktop PSEdition_Core tree-sitter</tags>
  </metadata>
</package>
`),
    "_rels/.rels": pack(`${declaration}
<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
  <Relationship Id="manifest" Target="/${moduleName}.nuspec" Type="http://schemas.microsoft.com/packaging/2010/07/manifest" />
</Relationships>
`),
    "[Content_Types].xml": pack(`${declaration}
<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
${extensions.map((extension) => `  <Default Extension="${extension}" ContentType="application/octet-stream" />`).join("\n")}
</Types>
`),
  };
}
