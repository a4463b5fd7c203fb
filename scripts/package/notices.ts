import { readAsset } from "../../src/host/read-asset.ts";

export const noticesFile = "THIRD-PARTY-NOTICES.txt";

/** What `loraxd licenses` prints. */
export function notices(): string {
  return new TextDecoder().decode(readAsset("notices.txt"));
}
