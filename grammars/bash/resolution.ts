import type { Rules } from "../../src/core/resolve/rules.ts";
import { scriptFiles } from "../../src/core/resolve/script-files.ts";

export const rules: Rules = {
  reach: "session",
  sameName: "replaces",
  locate: ({ module, path = module }, from, files) => scriptFiles(path, from.path, files, false),
  isPublic: ({ exported }) => exported === true,
  entryPoints: /^(?:command_not_found_handle|setup|teardown|setup_file|teardown_file)$/,
};
