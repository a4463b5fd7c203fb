id: invoke-expression
language: powershell
severity: error
message: Invoke-Expression runs text as code. Call the command with &, and splat its arguments.
rule:
  pattern: Invoke-Expression $$$
---
id: invoke-expression
valid:
  - "& $command @arguments"
  - Write-Host 'Invoke-Expression'
invalid:
  - Invoke-Expression "git $arguments"
  - Invoke-RestMethod $url | iex
