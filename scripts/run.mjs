// The entry of every npm script. It needs only Node: it installs the packages, then hands over to Bun.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";

const root = dirname(dirname(fileURLToPath(import.meta.url)));
const windows = process.platform === "win32";

function run(program, args, options) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: "inherit", ...options });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

function installPackages() {
  const stamp = join(root, "node_modules", ".installed");
  const lock = createHash("sha256")
    .update(readFileSync(join(root, "package-lock.json")))
    .digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === lock) return;
  // The grammars' install scripts build native addons that we do not use. Stdout may be the protocol's.
  const args = ["install", "--ignore-scripts", "--include=dev", "--no-save", "--no-audit", "--no-fund"];
  // Within another npm command, such as a global install, that command's settings would be inherited.
  run("npm", [...args, "--global=false", "--dry-run=false", "--include=optional"], {
    stdio: ["ignore", 2, 2],
    shell: windows,
  });
  writeFileSync(stamp, lock);
}

function findBun() {
  const scope = join(root, "node_modules", "@oven");
  const system = windows ? "windows" : process.platform;
  const wanted = `bun-${system}-${process.arch === "arm64" ? "aarch64" : process.arch}`;
  const name = readdirSync(scope)
    .sort()
    .find((candidate) => candidate.startsWith(wanted));
  if (!name) throw new Error(`Bun has no build for ${process.platform} on ${process.arch}`);
  const shipped = join(scope, name, "bin", windows ? "bun.exe" : "bun");
  if (existsSync(shipped)) return shipped;
  // A plain `npm install` runs the bun package's install script, which moves the executable.
  return windows ? join(root, "node_modules", "bun", "bin", "bun.exe") : join(root, "node_modules", ".bin", "bun");
}

/** npm also prepares a checkout after installing its packages, when nobody needs the npm package built. */
function isInstallInCheckout() {
  const { npm_command: command, npm_config_global: global, INIT_CWD: from } = process.env;
  const inCheckout = from && (realpathSync(from) + sep).startsWith(root + sep);
  return (command === "install" || command === "ci") && inCheckout && global !== "true";
}

const [task, ...args] = process.argv.slice(2);
if (task === "prepare" && isInstallInCheckout()) process.exit(0);
installPackages();
const bun = findBun();
process.env.PATH = `${dirname(bun)}${delimiter}${process.env.PATH}`;
run(bun, ["scripts/generate.ts"], { stdio: ["ignore", 2, 2] });
if (task === "start") run(bun, [join(root, "src", "main.ts"), ...args], { cwd: process.env.INIT_CWD ?? root });
else if (task !== "generate") run(bun, [`scripts/${task}.ts`, ...args]);
