import { nearest } from "../core/text/nearest.ts";
import { logLevels, openLog } from "../host/log.ts";
import { Services } from "../services/services.ts";
import { defaultSettings, mebibyte } from "../services/settings.ts";
import { languageMap } from "../services/sources/language-map.ts";
import type { Arguments, Flags } from "./command.ts";
import { usageError } from "./read-arguments.ts";

const defaults = defaultSettings();

export const commonFlags: Flags = {
  threads: { value: "n", short: "j", help: "worker threads (default: one for each core)" },
  "cache-mb": {
    value: "n",
    help: `memory for cached results and trees; 0 for none (${defaults.cacheBytes / mebibyte})`,
  },
  map: { value: "glob=language", repeats: true, help: "read these files as this language, as in *.sky=python" },
  "no-index": { help: "neither read nor update an index on disk" },
  "timeout-ms": { value: "n", help: `time allowed for one file (${defaults.timeoutMs})` },
  "max-file-bytes": { value: "n", help: `largest file (${defaults.maxFileBytes})` },
  "max-result-bytes": { value: "n", help: `largest result (${defaults.maxResultBytes})` },
  "max-message-bytes": { value: "n", help: `largest request (${defaults.maxMessageBytes})` },
  "log-level": { value: "level", choices: logLevels, help: `log to stderr: ${logLevels.join(", ")}` },
  "log-file": { value: "path", help: "log to this file instead" },
  help: { short: "h", help: "show this help" },
  version: { short: "V", help: "show the version" },
};

/** The services that the common flags describe. A command that reads each file once gets no cache by default. */
export function createServices(args: Arguments, oneShot: boolean): Services {
  const wanted = args.text("log-level");
  const level = logLevels.find((known) => known === wanted?.toLowerCase());
  if (wanted !== undefined && !level) throw usageError(`Unknown log level: ${wanted}`, nearest(wanted, logLevels)[0]);
  const settings = {
    threads: args.number("threads", 1) ?? defaults.threads,
    cacheBytes: (args.number("cache-mb", 0) ?? (oneShot ? 0 : defaults.cacheBytes / mebibyte)) * mebibyte,
    timeoutMs: args.number("timeout-ms", 1) ?? defaults.timeoutMs,
    maxFileBytes: args.number("max-file-bytes", 1) ?? defaults.maxFileBytes,
    maxResultBytes: args.number("max-result-bytes", 1) ?? defaults.maxResultBytes,
    maxMessageBytes: args.number("max-message-bytes", 1) ?? defaults.maxMessageBytes,
    usesIndex: !args.has("no-index"),
    map: args.list("map"),
  };
  // A fault in it should stop a server now, not fail each of its requests.
  languageMap(settings.map);
  const log = openLog(level, args.text("log-file"));
  log("info", "started", settings);
  return new Services(settings, log);
}
