id: wmi-cmdlet
language: powershell
severity: warning
message: PowerShell 7 has no WMI cmdlets. Use those for CIM, such as Get-CimInstance.
rule:
  any:
    - pattern: Get-WmiObject $$$
    - pattern: Invoke-WmiMethod $$$
    - pattern: Register-WmiEvent $$$
    - pattern: Remove-WmiObject $$$
    - pattern: Set-WmiInstance $$$
---
id: wmi-cmdlet
valid:
  - Get-CimInstance -ClassName Win32_BIOS
invalid:
  - gwmi Win32_BIOS
