import { dlopen, toArrayBuffer } from "bun:ffi";
import { expect } from "bun:test";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { underWine } from "../support/platform.ts";
import { binaryPath } from "../support/server.ts";

const kernel = dlopen("kernel32.dll", {
  CreateFileW: { args: ["ptr", "u32", "u32", "ptr", "u32", "u32", "ptr"], returns: "i64" },
  CloseHandle: { args: ["i64"], returns: "i32" },
  GetShortPathNameW: { args: ["ptr", "ptr", "u32"], returns: "u32" },
}).symbols;

const security = dlopen("advapi32.dll", {
  ConvertStringSecurityDescriptorToSecurityDescriptorW: { args: ["ptr", "u32", "ptr", "ptr"], returns: "i32" },
  ConvertSecurityDescriptorToStringSecurityDescriptorW: { args: ["ptr", "u32", "u32", "ptr", "ptr"], returns: "i32" },
  GetKernelObjectSecurity: { args: ["i64", "u32", "ptr", "u32", "ptr"], returns: "i32" },
  SetKernelObjectSecurity: { args: ["i64", "u32", "ptr"], returns: "i32" },
}).symbols;

const wide = (text) => Buffer.from(`${text}\0`, "utf16le");

export function loraxd(cwd, args, env = {}) {
  return spawnSync(binaryPath, args, { cwd, encoding: "utf8", env: { ...process.env, ...env } });
}

/** Holds it open as another program would. `share` is 1 to let others read, 2 to write, and 4 to delete. */
export function hold(path, wanted, share) {
  const handle = kernel.CreateFileW(wide(path), wanted, share, null, 3, 0x2000000, null);
  expect(handle).not.toBe(-1n);
  return { handle, [Symbol.dispose]: () => kernel.CloseHandle(handle) };
}

/** Sets an owner (`O:`) or an access list (`D:`), given in Windows' own notation. */
export function setSecurity(path, text) {
  const [part, right] = text.startsWith("O:") ? [1, 0x80000] : [4, 0x40000];
  const made = new BigUint64Array(1);
  expect(security.ConvertStringSecurityDescriptorToSecurityDescriptorW(wide(text), 1, made, null)).not.toBe(0);
  using held = hold(path, right, 7);
  expect(security.SetKernelObjectSecurity(held.handle, part, Number(made[0]))).not.toBe(0);
}

/** Those whom its access list names, as Windows writes them: `SY` is the system and `WD` everyone. */
export function granteesOf(path) {
  using held = hold(path, 0x20000, 7);
  const [descriptor, text, length] = [Buffer.alloc(4096), new BigUint64Array(1), new Uint32Array(1)];
  expect(security.GetKernelObjectSecurity(held.handle, 4, descriptor, descriptor.length, length)).not.toBe(0);
  security.ConvertSecurityDescriptorToStringSecurityDescriptorW(descriptor, 1, 4, text, length);
  const written = Buffer.from(toArrayBuffer(Number(text[0]), 0, 2 * length[0])).toString("utf16le");
  const names = [...written.matchAll(/\(A;[^)]*;([^;)]+)\)/g)].map(([, name]) => name);
  return [...new Set(names.map((name) => (/^(S-1-5-21-|LA$)/.test(name) ? "user" : name)))].sort();
}

export function shortName(path) {
  const name = Buffer.alloc(2048);
  return name.toString("utf16le", 0, 2 * kernel.GetShortPathNameW(wide(path), name, 1024));
}

/** The same folder on another drive letter. */
export function secondDrive(folder) {
  if (underWine) {
    const path = `Z:${process.env.WINEPREFIX.replaceAll("/", "\\")}\\drive_c${folder.slice(2)}`;
    return { path, [Symbol.dispose]() {} };
  }
  const drive = [..."YXWVUTSR"].map((letter) => `${letter}:`).find((name) => !existsSync(`${name}\\`));
  execFileSync("subst", [drive, folder]);
  return { path: `${drive}\\`, [Symbol.dispose]: () => execFileSync("subst", [drive, "/D"]) };
}
