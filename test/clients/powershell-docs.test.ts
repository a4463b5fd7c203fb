// The examples in docs/powershell.md and in the commands' help.
import { expect, test } from "bun:test";
import { examplesIn } from "../support/examples.ts";
import { mainC, run } from "./powershell/support.ts";

const files = { "src/main.c": mainC };

test("the page's examples", async () => {
  // One statement at a time, as at a prompt, so that each gets its own table.
  const script = examplesIn("powershell.md", "powershell").map(
    (code) => `-join $(foreach ($statement in { ${code} }.Ast.EndBlock.Statements) {
      Invoke-Expression $statement.Extent.Text | Out-String -Width 200
    })`,
  );
  const [native, raw, ...others] = await run(script.join("\n"), files);
  expect(native).toMatch(/3 +5 +function +add.*9 +main +call +printf\(.*True +0 +c .*No syntax errors/s);
  expect(raw).toMatch(/^\s*add\s+main\s+add\s+main\s+SessionId +: batch.*FilesProcessed +: 1\s/s);
  expect(others).toEqual([]);
});

test("each command has help for every parameter, and examples that give output", async () => {
  const commands = await run(
    `foreach ($command in Get-Command -Module LoraxStream) {
         $help = $command.ScriptBlock.Ast.GetHelpContent()
         $parameters = $command.ScriptBlock.Ast.Body.ParamBlock.Parameters.Name.VariablePath.UserPath
         @{
             name         = $command.Name
             undocumented = @($parameters | Where-Object { -not $help.Parameters[$_.ToUpperInvariant()] })
             outputs      = @(foreach ($example in (Get-Help $command.Name).examples.example) {
                 @(Invoke-Expression $example.code).Count
             })
         }
     }`,
    { ...files, "src/broken.py": "def (" },
  );
  expect(commands).toHaveLength(6);
  for (const command of commands) {
    expect(command).toMatchObject({ undocumented: [] });
    expect(command.outputs).not.toBeEmpty();
    expect(command.outputs).not.toContain(0);
  }
});
