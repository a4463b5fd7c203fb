import type { Flags } from "../command.ts";
import { spellingsOf, type Vocabulary } from "./vocabulary.ts";

/** It uses only what Windows PowerShell 5.1 has. Where it offers nothing, PowerShell offers paths. */
export function powerShellScript({ commands, commonFlags }: Vocabulary): string {
  const entries = commands.map(
    ({ name, summary, flags, choices = [] }) =>
      `${quoted(name)} = @{ Help = ${quoted(summary)}; Choices = ${list(choices)}; Flags = ${flagList(flags)} }`,
  );
  return `Register-ArgumentCompleter -Native -CommandName loraxd, loraxd.exe -ScriptBlock {
    param($word, $ast, $cursor)
    $commands = [ordered]@{
        ${entries.join("\n        ")}
    }
    $flags = ${flagList(commonFlags)}
    $before = @($ast.CommandElements | Where-Object { $_.Extent.EndOffset -lt $cursor } | ForEach-Object { $_.Extent.Text })
    $command = $before | Select-Object -Skip 1 | Where-Object { $commands.Keys -ccontains $_ } | Select-Object -First 1
    if ($command) { $flags = $commands[$command].Flags + $flags }
    $previous, $lead = $before[-1], ''
    if ($word -match '^(--[^=]+)=') { $previous, $lead = $Matches[1], $Matches[0] }
    $taking = $flags | Where-Object { $_.TakesValue -and $_.Names -ccontains $previous }
    $offers = [ordered]@{}
    if ($taking) { foreach ($choice in $taking.Choices) { $offers[$lead + $choice] = $choice } }
    elseif ($word -like '-*') { foreach ($flag in $flags) { $offers[$flag.Names[0]] = $flag.Help } }
    elseif ($command) { foreach ($choice in $commands[$command].Choices) { $offers[$choice] = $choice } }
    else { foreach ($name in $commands.Keys) { $offers[$name] = $commands[$name].Help } }
    foreach ($text in $offers.Keys) {
        if ($text.StartsWith($word, [StringComparison]::OrdinalIgnoreCase)) {
            [Management.Automation.CompletionResult]::new($text, $text, 'ParameterValue', $offers[$text])
        }
    }
}
`;
}

function flagList(flags: Flags): string {
  const entries = Object.entries(flags).map(([name, flag]) => {
    const takes = `TakesValue = $${Boolean(flag.value)}; Choices = ${list(flag.choices ?? [])}`;
    return `\n            @{ Names = ${list(spellingsOf(name, flag))}; ${takes}; Help = ${quoted(flag.help || name)} }`;
  });
  return `@(${entries.join("")})`;
}

function list(texts: readonly string[]): string {
  return `@(${texts.map(quoted).join(", ")})`;
}

function quoted(text: string): string {
  return `'${text.replace(/['\u2018-\u201b]/g, "$&$&")}'`;
}
