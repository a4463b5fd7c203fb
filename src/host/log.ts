import { builtins } from "./builtins.ts";
import { fileError } from "./files.ts";

export const logLevels = ["error", "warn", "info", "debug"] as const;
export type LogLevel = (typeof logLevels)[number];
export type Log = (level: LogLevel, message: string, fields?: Record<string, unknown>) => void;

/** A log of JSON lines, on stderr or appended to `file`. With neither argument it writes nothing. */
export function openLog(level: LogLevel | undefined, file: string | undefined): Log {
  if (!level && !file) return () => {};
  const { openSync, writeSync } = builtins.fs;
  const threshold = logLevels.indexOf(level ?? "info");
  let descriptor = 2;
  try {
    if (file) descriptor = openSync(file, "a");
  } catch (error) {
    throw fileError(error, file ?? "");
  }
  return (entryLevel, message, fields) => {
    if (logLevels.indexOf(entryLevel) > threshold) return;
    const entry = { time: new Date().toISOString(), level: entryLevel, message, ...fields };
    try {
      writeSync(descriptor, `${JSON.stringify(entry)}\n`);
    } catch {
      // A full disk or a closed stderr must not stop the answers.
    }
  };
}
