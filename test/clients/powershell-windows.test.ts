// What Windows and its PowerShell 5.1 need, as far as any system can check it.
import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { version } from "../../src/services/protocol/version.ts";
import { moduleFolder, quote, run } from "./powershell/support.ts";

const inModule = (script) => `& (Get-Module LoraxStream) {\n${script}\n}`;

test("the files are ASCII, since 5.1 reads them in the ANSI code page", () => {
  const files = [...new Bun.Glob("**/*.ps*").scanSync({ cwd: moduleFolder, absolute: true })];
  expect(files).not.toBeEmpty();
  expect(files.filter((file) => readFileSync(file).some((byte) => byte > 127))).toEqual([]);
});

test("the scripts use no syntax, command or parameter that came after 5.1", async () => {
  const [manifestVersion, found, commands] = await run(`
    "$((Test-ModuleManifest ${quote(`${moduleFolder}/LoraxStream.psd1`)}).Version)"
    $newTokens = 'QuestionMark', 'QuestionQuestion', 'QuestionQuestionEquals', 'QuestionDot', 'QuestionLBracket', 'AndAnd', 'OrOr', 'Clean'
    $own = & (Get-Module LoraxStream) { (Get-Command -Module LoraxStream).Name }
    $used = [Collections.Generic.List[string]]::new()
    , @(foreach ($file in Get-ChildItem ${quote(moduleFolder)} -Recurse -Include *.ps1, *.psm1) {
        $tokens = $failures = $null
        $ast = [Management.Automation.Language.Parser]::ParseFile($file.FullName, [ref] $tokens, [ref] $failures)
        $failures | ForEach-Object Message
        foreach ($token in $tokens) {
            if ("$($token.Kind)" -in $newTokens -or
                ($token.Kind -eq 'Number' -and $token.Text -match '^0b|[usyn]l?$') -or
                ($token.Kind -eq 'StringExpandable' -and $token.Text -cmatch '\`[eu]') -or
                ($token.Kind -eq 'Pipe' -and $token.Extent.StartScriptPosition.Line -match '^\\s*\\|')) { "$($file.Name): $token" }
        }
        foreach ($call in $ast.FindAll({ $args[0] -is [Management.Automation.Language.CommandAst] }, $true)) {
            $name = $call.GetCommandName()
            if (-not $name -or $name -in $own) { continue }
            $used.Add($name)
            foreach ($element in $call.CommandElements) {
                if ($element -is [Management.Automation.Language.CommandParameterAst]) { $used.Add("$name -$($element.ParameterName)") }
            }
        }
    })
    , @($used | Select-Object -Unique)`);
  const inVersion5 = {
    "Add-Member": ["Force"],
    "ConvertFrom-Json": ["InputObject"],
    "ConvertTo-Json": ["InputObject", "Compress", "Depth"],
    "Export-ModuleMember": ["Function"],
    "Get-ChildItem": ["LiteralPath", "File"],
    "Get-Content": ["LiteralPath", "Raw", "ReadCount", "Encoding"],
    "Register-ArgumentCompleter": ["CommandName", "ParameterName", "ScriptBlock"],
    "Select-Object": ["First"],
    "Set-StrictMode": ["Version"],
    "Sort-Object": ["Unique"],
    "Test-Path": ["LiteralPath"],
    "Update-TypeData": ["TypeName", "MemberType", "MemberName", "Value", "Force"],
    "Where-Object": [],
    "Write-Debug": [],
    "Write-Progress": ["Id", "Activity", "Status", "Completed"],
  };
  const allowed = Object.entries(inVersion5).flatMap(([name, flags]) => [
    name,
    ...flags.map((flag) => `${name} -${flag}`),
  ]);
  expect(found).toEqual([]);
  expect(commands.sort()).toEqual(allowed.sort());
  expect(manifestVersion).toBe(version);
});

test("Windows paths are told from relative ones, split, and sent unchanged", async () => {
  const full = ["C:\\src\\new\\a.c", "c:/a.c", "\\\\server\\share\\ü [1].c", "\\\\?\\C:\\long\\a.c"];
  const relative = ["\\a.c", "C:a.c", "/a.c", "Code:\\a.c", ".\\a.c"];
  const output = await run(
    inModule(`
      $paths = ${[...full, ...relative].map(quote).join(", ")}
      , @($paths -cmatch (Get-FullPathPattern $true))
      , @(foreach ($path in $paths) { ConvertTo-JsonString $path })
      foreach ($path in 'C:\\*.c', 'C:\\my src\\*.c', '\\\\server\\share\\a?.c') { (Split-FullPath $path) -join '|' }
      $script:OnWindows = $true
      Get-PlatformName
      $env:LORAXD_PATH = $env:PATH = ''
      try { Find-Executable } catch { "$_" }`),
  );
  expect(output[0]).toEqual(full);
  expect(output[1].map((text) => JSON.parse(text))).toEqual([...full, ...relative]);
  expect(output.slice(2)).toEqual([
    "C:\\|*.c",
    "C:\\my src|*.c",
    "\\\\server\\share|a?.c",
    "windows-x64",
    expect.stringMatching(/^Cannot find loraxd\.exe.*windows-x64/),
  ]);
});

test("arguments survive Windows' quoting rules", async () => {
  const words = ["C:\\Program Files\\Lorax\\", 'say "hi"', 'a\\"b\\\\"', "", "\\\\server\\a b.js", "%PATH% & $x"];
  const [printed] = await run(
    inModule(`
      $words = '-p', 'JSON.stringify(process.argv.slice(1))', ${words.map(quote).join(", ")}
      $info = [Diagnostics.ProcessStartInfo]::new('node', (ConvertTo-CommandLine $words))
      $info.UseShellExecute = $false
      $info.RedirectStandardOutput = $true
      [Diagnostics.Process]::Start($info).StandardOutput.ReadToEnd()`),
  );
  expect(JSON.parse(printed)).toEqual(words);
});

test("a write to a buffered stream, as Windows gives for a pipe, arrives without a flush", async () => {
  const output = await run(
    inModule(`
      $buffered = [IO.FileStream]::new((Join-Path $PWD pipe), 'Create', 'Write', 'ReadWrite', 4096)
      $server = @{ Input = Get-UnbufferedStream $buffered; Outbox = 'a short request' }
      Send-Outbox $server
      $server.Writing.Wait()
      "$(Get-Content pipe)"`),
  );
  expect(output).toEqual(["a short request"]);
});
