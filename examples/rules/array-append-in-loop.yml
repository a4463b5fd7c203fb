id: array-append-in-loop
language: powershell
severity: hint
message: Each += copies all of $ARRAY. Assign the loop's output, or use a List.
rule:
  pattern: $ARRAY += $ITEM
  inside:
    stopBy: end
    any: [{ kind: foreach_statement }, { kind: for_statement }, { kind: while_statement }]
    follows:
      stopBy: end
      pattern: $ARRAY = @()
---
id: array-append-in-loop
valid:
  - $sum = 0; foreach ($n in 1..9) { $sum += $n }
invalid:
  - $all = @(); foreach ($n in 1..9) { $ALL += $n }
