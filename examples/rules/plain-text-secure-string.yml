id: plain-text-secure-string
language: powershell
severity: error
message: The secret is plain text before it is secured. Use Read-Host -AsSecureString, or a vault.
rule:
  pattern: ConvertTo-SecureString $$$ -AsPlainText
---
id: plain-text-secure-string
valid:
  - ConvertTo-SecureString $encrypted -Key $key
invalid:
  - convertto-securestring -Force -AsPlainText $text
  - $text | ConvertTo-SecureString -AsPlainText -Force
