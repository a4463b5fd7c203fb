id: assignment-as-condition
language: powershell
severity: warning
message: This assigns $VALUE. To compare, use -eq.
rule:
  any:
    - pattern: if ($TARGET = $VALUE) { $$$ }
    - pattern: elseif ($TARGET = $VALUE) { $$$ }
    - pattern: while ($TARGET = $VALUE) { $$$ }
constraints:
  VALUE:
    regex: (?i)^(\d+|'[^']*'|"[^"$]*"|\$(true|false|null))$
---
id: assignment-as-condition
valid:
  - if ($count -eq 0) { return }
  - while ($line = $reader.ReadLine()) { $line }
invalid:
  - if ($count = 0) { return }
  - if ($a) { 1 } elseif ($name = 'x') { 2 }
