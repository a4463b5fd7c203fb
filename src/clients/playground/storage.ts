// The tab's storage, which may be full or forbidden. What does not fit there lasts until the page is left.
const unstored = new Map<string, string>();

export function recall(key: string): string | undefined {
  try {
    return unstored.get(key) ?? sessionStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: string): void {
  unstored.delete(key);
  try {
    // First, so that an old value cannot come back in place of one that does not fit.
    sessionStorage.removeItem(key);
    sessionStorage.setItem(key, value);
  } catch {
    unstored.set(key, value);
  }
}

/** The keys whose values a reload would lose. */
export function unstoredKeys(): string[] {
  return [...unstored.keys()];
}
