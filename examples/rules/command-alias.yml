id: command-alias
language: powershell
severity: info
message: Write $FULL. An alias may be redefined, and is harder to read.
rule:
  kind: command_name
  pattern: $NAME
  regex: (?i)^(%|\?|foreach|where)$
transform:
  PARTLY: replace($NAME, replace='(?i)^(%|foreach)$', by='ForEach-Object')
  FULL: replace($PARTLY, replace='(?i)^(\?|where)$', by='Where-Object')
fix: $FULL
---
id: command-alias
valid:
  - $items | ForEach-Object { $_ % 2 }
  - foreach ($item in $items) { $item }
invalid:
  - $items | ? { $_ }
snapshots:
  $items | % { $_ }:
    fixed: $items | ForEach-Object { $_ }
