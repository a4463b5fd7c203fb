id: empty-catch
language: powershell
severity: warning
message: This catch hides every error. Handle it, or say in a comment why it does not matter.
rule:
  kind: catch_clause
  has: { kind: statement_block, regex: '^\{\s*\}$' }
---
id: empty-catch
valid:
  - try { Remove-Item $path } catch { Write-Warning $_ }
  - try { Remove-Item $path } catch { <# It may be gone already. #> }
invalid:
  - try { Remove-Item $path } catch { }
  - try { Remove-Item $path } catch [IO.IOException] {}
