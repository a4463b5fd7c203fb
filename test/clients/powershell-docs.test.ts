// The examples in docs/powershell.md and in the commands' help.
import { expect, test } from "bun:test";
import { examplesIn } from "../support/examples.ts";
import { project } from "./powershell/project.ts";
import { run } from "./powershell/support.ts";

test("the page's examples", async () => {
  // One statement at a time, as at a prompt, so that each gets its own table.
  const script = examplesIn("powershell.md", "powershell").map(
    (code) => `-join $(foreach ($statement in { ${code} }.Ast.EndBlock.Statements) {
      Invoke-Expression $statement.Extent.Text | Out-String -Width 200
    })`,
  );
  const [asked, changed, raw, ...others] = await run(script.join("\n"), {}, { folder: project() });
  expect(asked).toMatch(/function +Send-Report.*Get-Report.ps1:5: +Invoke-Expression \$Name/s);
  expect(asked).toMatch(/3 +call +get-report +resolved +1 +Send-Report.*function +Remove-Draft/s);
  expect(asked).toMatch(/Get-Report.ps1 +False.*signature +function +Send-Report.*No syntax errors/s);
  expect(changed).toMatch(/^\+.*Write-Information 'none'.*warning +null-on-the-right.*Get-Report +Get-Summary/ms);
  expect(raw).toMatch(/^\s*add\s+main\s+add\s+main\s+SessionId +: batch.*FilesProcessed +: 1\s/s);
  expect(others).toEqual([]);
});

test("each command has help for every parameter, and examples that give output", async () => {
  const commands = await run(
    `$module = Get-Content src/Reports.psm1 -Raw
     foreach ($command in Get-Command -Module LoraxStream) {
         $help = $command.ScriptBlock.Ast.GetHelpContent()
         $parameters = $command.ScriptBlock.Ast.Body.ParamBlock.Parameters.Name.VariablePath.UserPath
         @{
             name         = $command.Name
             undocumented = @($parameters | Where-Object { -not $help.Parameters[$_.ToUpperInvariant()] })
             outputs      = @(foreach ($example in (Get-Help $command.Name).examples.example) {
                 @(Invoke-Expression $example.code).Count
                 # Some examples change the files.
                 git checkout --quiet -- src/Get-Report.ps1 src/Reports.psd1 build.ps1
                 Set-Content src/Reports.psm1 $module -NoNewline
             })
         }
     }`,
    {},
    { folder: project({ "src/broken.py": "def (" }) },
  );
  expect(commands).toHaveLength(16);
  for (const command of commands) {
    expect(command).toMatchObject({ undocumented: [] });
    expect(command.outputs).not.toBeEmpty();
    expect(command.outputs, command.name).not.toContain(0);
  }
});
