@{
    RootModule           = 'LoraxStream.psm1'
    ModuleVersion        = '0.1.0'
    GUID                 = '5ce55e50-14ed-4816-9c08-b1c214f60787'
    Author               = 'The loraxd authors'
    Description          = 'Outline, query and check source code with tree-sitter, through one resident loraxd process.'
    PowerShellVersion    = '5.1'
    CompatiblePSEditions = @('Desktop', 'Core')
    FormatsToProcess     = @('LoraxStream.Format.ps1xml')
    FunctionsToExport    = @(
        'Compare-LoraxCode'
        'Edit-LoraxCode'
        'Find-LoraxReference'
        'Find-LoraxUnused'
        'Get-LoraxCall'
        'Get-LoraxDependency'
        'Get-LoraxLanguage'
        'Get-LoraxSegment'
        'Get-LoraxTree'
        'Invoke-LoraxRule'
        'Invoke-LoraxStreamQuery'
        'Rename-LoraxSymbol'
        'Select-LoraxNode'
        'Start-LoraxStreamParser'
        'Stop-LoraxStreamParser'
        'Test-LoraxSyntax'
    )
    CmdletsToExport      = @()
    VariablesToExport    = @()
    AliasesToExport      = @()
    PrivateData          = @{
        PSData = @{ Tags = @('tree-sitter', 'parser', 'outline', 'PSEdition_Desktop', 'PSEdition_Core') }
    }
}
