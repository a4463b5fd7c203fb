id: skip-certificate-check
language: powershell
severity: error
message: Without the certificate check, anyone on the way can read and change this connection.
rule:
  any:
    - pattern: $COMMAND $$$ -SkipCertificateCheck
    - pattern: $TYPE::ServerCertificateValidationCallback = { $true }
---
id: skip-certificate-check
valid:
  - Invoke-RestMethod $url -SkipCertificateCheck:$false
invalid:
  - irm -SkipCertificateCheck $url
  - "[Net.ServicePointManager]::ServerCertificateValidationCallback = {$True}"
