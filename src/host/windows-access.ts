// Who may use a file, a folder or a named pipe on Windows, which keeps an access list where POSIX has a mode.
// The layouts are those of [MS-DTYP] 2.4. Node's API has none of this, so it needs Bun's calls into the system.
import { toNamespacedPath } from "node:path";

export interface WindowsAccess {
  /** Whether it is this user's, or that of those who can take anything over: the system and its administrators. */
  isOwn: boolean;
  othersMayRead: boolean;
  othersMayWrite: boolean;
}

export const hasAccessLists: boolean = process.platform === "win32" && typeof Bun !== "undefined";

/** Security identifiers, as the hex of their bytes. */
const system = "010100000000000512000000";
const administrators = "01020000000000052000000020020000";
/** `S-1-3-*` stands for an object's creator or owner. `S-1-15-*` only narrows what a user's sandboxed apps may do. */
const isNoUser = (sid: string): boolean => /^01..0000000000(03|0f)/.test(sid);

const rights = {
  all: 0x1f01ff,
  /** Its data, generic reading, and generic all. */
  read: 0x1 | 0x80000000 | 0x10000000,
  /** Writing, appending, deleting a child or itself, changing its list or owner, generic writing, and generic all. */
  write: 0x2 | 0x4 | 0x40 | 0x10000 | 0x40000 | 0x80000 | 0x40000000 | 0x10000000,
  readList: 0x20000,
  writeList: 0x40000,
};

const parts = { owner: 1, list: 4 };

/** Nothing, if it cannot be opened. */
export function accessOf(path: string): WindowsAccess | undefined {
  const descriptor = Buffer.alloc(0x10100);
  const read = (handle: bigint): number =>
    calls().GetKernelObjectSecurity(handle, parts.owner | parts.list, descriptor, descriptor.length, Buffer.alloc(4));
  if (!withHandle(path, rights.readList, read)) return undefined;
  const trusted = [tokenSid("user"), tokenSid("owner"), system, administrators];
  const [owner, list] = [descriptor.readUInt32LE(4), descriptor.readUInt32LE(16)];
  // Without a list, as on FAT, everyone may do everything.
  let granted = list === 0 ? rights.all : 0;
  for (let left = list && descriptor.readUInt16LE(list + 4), at = list + 8; left > 0; left--) {
    // An entry allows (0), or allows on a condition (9).
    const sid = [0, 9].includes(descriptor.readUInt8(at)) ? sidAt(descriptor, at + 8) : undefined;
    if (sid && !trusted.includes(sid) && !isNoUser(sid)) granted |= descriptor.readUInt32LE(at + 4);
    at += descriptor.readUInt16LE(at + 2);
  }
  return {
    isOwn: owner !== 0 && trusted.includes(sidAt(descriptor, owner)),
    othersMayRead: (granted & rights.read) !== 0,
    othersMayWrite: (granted & rights.write) !== 0,
  };
}

/** Leaves it to this user and the system, and with a folder all that is made in it later. False if that is refused. */
export function restrictToUser(path: string, isFolder: boolean): boolean {
  const entries = [tokenSid("user"), system].map((sid) => {
    const entry = Buffer.concat([Buffer.alloc(8), Buffer.from(sid, "hex")]);
    // Files and folders inherit it.
    entry.writeUInt8(isFolder ? 3 : 0, 1);
    entry.writeUInt16LE(entry.length, 2);
    entry.writeUInt32LE(rights.all, 4);
    return entry;
  });
  const list = 20;
  const descriptor = Buffer.concat([Buffer.alloc(list + 8), ...entries]);
  descriptor.writeUInt8(1, 0);
  // It is in one piece, has a list, and inherits nothing.
  descriptor.writeUInt16LE(0x8000 | 0x4 | 0x1000, 2);
  descriptor.writeUInt32LE(list, 16);
  descriptor.writeUInt8(2, list);
  descriptor.writeUInt16LE(descriptor.length - list, list + 2);
  descriptor.writeUInt16LE(entries.length, list + 4);
  return withHandle(path, rights.writeList, (handle) =>
    calls().SetKernelObjectSecurity(handle, parts.list, descriptor),
  );
}

function sidAt(bytes: Buffer, at: number): string {
  return bytes.toString("hex", at, at + 8 + 4 * bytes.readUInt8(at + 1));
}

/** This process's user, or the owner of what it makes. */
function tokenSid(kind: "user" | "owner"): string {
  const [ownToken, answer] = [-4n, Buffer.alloc(256)];
  const [question, headerBytes] = kind === "user" ? [1, 16] : [4, 8];
  if (!calls().GetTokenInformation(ownToken, question, answer, answer.length, Buffer.alloc(4))) {
    throw new Error("Windows does not say who this user is");
  }
  return sidAt(answer, headerBytes);
}

function withHandle(path: string, wanted: number, use: (handle: bigint) => number): boolean {
  const { CloseHandle, CreateFileW, WaitNamedPipeW } = calls();
  const isPipe = path.startsWith("\\\\.\\pipe\\");
  const name = Buffer.from(`${isPipe ? path : toNamespacedPath(path)}\0`, "utf16le");
  // A pipe's server must not be able to act as this user, and only the other flag opens a folder.
  const flags = isPipe ? 0x100000 : 0x2000000;
  const [shareAll, mustExist, failed] = [7, 3, -1n];
  const open = (): bigint => CreateFileW(name, wanted, shareAll, null, mustExist, flags, null);
  let handle = open();
  // A pipe is busy from one client's arrival until its server listens again.
  for (let tries = 0; handle === failed && isPipe && tries < 10 && WaitNamedPipeW(name, 1000); tries++) handle = open();
  if (handle === failed) return false;
  const isDone = use(handle) !== 0;
  CloseHandle(handle);
  return isDone;
}

interface Calls {
  CreateFileW(name: Buffer, wanted: number, share: number, list: null, how: number, flags: number, like: null): bigint;
  WaitNamedPipeW(name: Buffer, timeoutMs: number): number;
  CloseHandle(handle: bigint): number;
  GetTokenInformation(token: bigint, question: number, answer: Buffer, room: number, size: Buffer): number;
  GetKernelObjectSecurity(handle: bigint, parts: number, descriptor: Buffer, room: number, size: Buffer): number;
  SetKernelObjectSecurity(handle: bigint, parts: number, descriptor: Buffer): number;
}

let loaded: Calls | undefined;

function calls(): Calls {
  const { dlopen } = process.getBuiltinModule("bun:ffi") as typeof import("bun:ffi");
  loaded ??= {
    ...dlopen("kernel32.dll", {
      CreateFileW: { args: ["ptr", "u32", "u32", "ptr", "u32", "u32", "ptr"], returns: "i64" },
      WaitNamedPipeW: { args: ["ptr", "u32"], returns: "i32" },
      CloseHandle: { args: ["i64"], returns: "i32" },
    }).symbols,
    ...dlopen("advapi32.dll", {
      GetTokenInformation: { args: ["i64", "u32", "ptr", "u32", "ptr"], returns: "i32" },
      GetKernelObjectSecurity: { args: ["i64", "u32", "ptr", "u32", "ptr"], returns: "i32" },
      SetKernelObjectSecurity: { args: ["i64", "u32", "ptr"], returns: "i32" },
    }).symbols,
  };
  return loaded;
}
