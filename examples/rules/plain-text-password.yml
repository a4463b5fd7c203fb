id: plain-text-password
language: powershell
severity: warning
message: Take a password as [securestring] or [pscredential], not as [string].
rule:
  kind: script_parameter
  all:
    - has: { kind: variable, regex: "(?i)pass(word|phrase)$" }
    - has:
        kind: attribute_list
        has: { kind: attribute, regex: '(?i)^\[(system\.)?string\]$' }
---
id: plain-text-password
valid:
  - param([securestring] $Password)
  - param([string] $PasswordFile)
invalid:
  - param([Parameter(Mandatory)] [string] $AdminPassword)
