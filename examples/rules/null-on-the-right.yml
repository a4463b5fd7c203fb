id: null-on-the-right
language: powershell
severity: warning
message: Put $null on the left. If $VALUE is an array, this filters it instead of testing it.
rule:
  pattern: $VALUE -eq $null
constraints:
  # In `$a -eq $b -eq $null` the operands cannot simply change places.
  VALUE:
    not: { has: { kind: comparison_operator } }
fix: $null -eq $VALUE
---
id: null-on-the-right
valid:
  - if ($null -eq $items) { return }
invalid:
  - if ($items -EQ $NULL) { return }
snapshots:
  if ($items -EQ $NULL) { return }:
    fixed: if ($null -eq $items) { return }
---
id: not-null-on-the-right
language: powershell
severity: warning
message: Put $null on the left. If $VALUE is an array, this filters it instead of testing it.
note: There is no fix, because `$items -ne $null` is also a way to drop an array's nulls on purpose.
rule:
  pattern: $VALUE -ne $null
---
id: not-null-on-the-right
valid:
  - if ($null -ne $items) { return }
invalid:
  - if ($items.Count -ne $null) { return }
