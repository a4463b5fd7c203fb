import type { Flags } from "../command.ts";
import { spellingsOf, type Vocabulary } from "./vocabulary.ts";

/** It needs neither the bash-completion package nor more than Bash 3.2. Where it offers nothing, Bash offers paths. */
export function bashScript({ commands, commonFlags }: Vocabulary): string {
  const names = commands.map(({ name }) => name);
  const all = [{ name: "*", flags: commonFlags }, ...commands];
  const values = all.flatMap(({ name: command, flags }) =>
    Object.entries(flags).flatMap(([name, flag]) => {
      const patterns = spellingsOf(name, flag).map((spelling) => `${command}:${spelling}`);
      return flag.value ? `${patterns.join("|")}) words='${flag.choices?.join(" ") ?? ""}' ;;` : [];
    }),
  );
  const own = commands.map(
    ({ name, flags, choices = [] }) => `${name}) flags='${longNames(flags)}' words='${choices.join(" ")}' ;;`,
  );
  return `_loraxd() {
  local current=$2 previous=$3 command='' flags='' words='' word IFS=$' \\t\\n'
  # Bash splits --flag=value at the equals sign.
  [[ $previous == = ]] && previous=\${COMP_WORDS[COMP_CWORD-2]}
  for word in "\${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    case $word in ${names.join("|")}) command=$word; break ;; esac
  done
  case $command:$previous in
    ${values.join("\n    ")}
    *)
      case $command in
        ${own.join("\n        ")}
        *) words='${names.join(" ")}' ;;
      esac
      [[ $current == -* ]] && words="$flags ${longNames(commonFlags)}" ;;
  esac
  COMPREPLY=($(compgen -W "$words" -- "$current"))
}
complete -o default -o bashdefault -F _loraxd loraxd
`;
}

function longNames(flags: Flags): string {
  return Object.keys(flags)
    .map((name) => `--${name}`)
    .join(" ");
}
