declare function open(path: string): Handle;
declare function open(path: string, flags: number): Handle;

export declare class Handle implements Closable {
  constructor(fd: number);
  close(): void;
  get fd(): number;
}

declare module "files" {
  const separator: string;
  export function remove(path: string): void;
}

declare module "untyped";

declare global {
  var handles: Handle[];
  interface Window {
    open(): Handle;
  }
}

export as namespace Files;
export = Handle;
