id: weak-hash
language: powershell
severity: warning
message: Collisions can be made for $ALGORITHM. Use SHA256.
rule:
  pattern: Get-FileHash $$$ -Algorithm $ALGORITHM
constraints:
  ALGORITHM:
    regex: (?i)^['"]?(md5|sha1)['"]?$
---
id: weak-hash
valid:
  - Get-FileHash $path -Algorithm SHA256
invalid:
  - Get-FileHash -Algorithm 'md5' -Path $path
