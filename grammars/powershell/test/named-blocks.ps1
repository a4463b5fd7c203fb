#!/usr/bin/env pwsh
param($Name)
begin {
function Start-Run { }
}
process { $Name ?? "none" }
clean { }
