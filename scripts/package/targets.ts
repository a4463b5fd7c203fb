/** A platform that gets an executable. */
export interface Target {
  /** In file names, and under the module's bin/. */
  name: string;
  /** Bun's name for it. */
  bunTarget: string;
  /** The npm package that holds Bun's runtime for it. */
  runtime: string;
  /** Of an executable's name. */
  suffix: string;
}

export const targets: Target[] = [
  { name: "windows-x64", bunTarget: "bun-windows-x64", runtime: "@oven/bun-windows-x64", suffix: ".exe" },
  { name: "linux-x64", bunTarget: "bun-linux-x64", runtime: "@oven/bun-linux-x64", suffix: "" },
  { name: "linux-arm64", bunTarget: "bun-linux-arm64", runtime: "@oven/bun-linux-aarch64", suffix: "" },
  { name: "macos-x64", bunTarget: "bun-darwin-x64", runtime: "@oven/bun-darwin-x64", suffix: "" },
  { name: "macos-arm64", bunTarget: "bun-darwin-arm64", runtime: "@oven/bun-darwin-aarch64", suffix: "" },
];

const systemNames: Record<string, string> = { win32: "windows", darwin: "macos" };

/** The name of this machine's target. */
export const hostTarget: string = `${systemNames[process.platform] ?? process.platform}-${process.arch}`;
