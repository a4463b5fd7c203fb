import { afterAll, afterEach, beforeAll, expect, test } from "bun:test";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser, BrowserContext } from "playwright-core";
import { languages } from "#languages";
import { fromRoot } from "../../scripts/build/root.ts";
import { condaTool } from "../../scripts/build/tools.ts";
import { launchBrowser } from "../support/browser.ts";
import { eventually, startDaemon } from "../support/daemon.ts";
import { folderWith } from "../support/folder.ts";
import { binaryPath, startServer } from "../support/server.ts";

let browser: Browser;
let daemon: Awaited<ReturnType<typeof startDaemon>>;
let context: BrowserContext;
const complaints = [];

beforeAll(async () => {
  browser = await launchBrowser();
  context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"] });
  context.setDefaultTimeout(100_000);
  daemon = await startDaemon(folderWith());
});

afterEach(async () => {
  for (const page of context.pages()) await page.close();
  expect(complaints.splice(0)).toEqual([]);
});

afterAll(async () => {
  await browser?.close();
  await daemon?.stop();
});

/** Opens the page. An exception, a breach of its policy or a request to another host fails the test. */
async function visit(url = daemon.addresses.Page) {
  const page = await context.newPage();
  const isForeign = (address) => new URL(address).host !== new URL(url).host;
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (message) => {
    const isRefusal = /^Failed to load resource|^WebSocket connection/.test(message.text());
    if (["error", "warning"].includes(message.type()) && !isRefusal) complaints.push(message.text());
  });
  page.on("request", (request) => isForeign(request.url()) && complaints.push(request.url()));
  await page.goto(url);
  return page;
}

async function ready(url) {
  const page = await visit(url);
  await page.getByText("11 captures in 7 matches").waitFor();
  return page;
}

async function paste(page, editor, text) {
  await page.locator(`#${editor}`).getByRole("textbox").focus();
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("Control+A");
  await page.keyboard.press("Control+V");
}

function rows(page, list, state = "") {
  return page
    .locator(`#${list} .row${state}`)
    .evaluateAll((all) => all.map((row) => [...row.children].map((part) => part.textContent.trim()).join(" ")));
}

/** An editor's lines, as far as they are in sight. */
function lines(page, editor) {
  return page
    .locator(`#${editor} .view-line`)
    .evaluateAll((all) =>
      all.sort((a, b) => a.offsetTop - b.offsetTop).map((line) => line.textContent.replaceAll("\u00a0", " ")),
    );
}

async function choose(page, language, shown) {
  await page.selectOption("#language", language);
  await page.locator("#source", { hasText: shown }).waitFor();
}

/** Whether all of an element lies inside the visible part of a panel. */
function isInSight(locator, panel) {
  return locator.evaluate((element, panel) => {
    const [inner, outer] = [element, document.getElementById(panel)].map((one) => one.getBoundingClientRect());
    return (
      ["left", "top"].every((side) => inner[side] >= outer[side] - 1) &&
      ["right", "bottom"].every((side) => inner[side] <= outer[side] + 1)
    );
  }, panel);
}

const selected = (page, list) => rows(page, list, '[aria-selected="true"]');

/** Rests the mouse on a word until a hover with the wanted text appears. */
async function hover(page, editor, word, wanted) {
  const shown = page.locator(".monaco-hover:visible", { hasText: wanted });
  await eventually(async () => {
    if (await shown.count()) return true;
    await page.mouse.move(0, 0);
    // It has no box if Monaco has just drawn the line anew.
    const box = await page.locator(`#${editor} .view-line span span`, { hasText: word }).first().boundingBox();
    if (!box) return false;
    await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
    return shown.waitFor({ timeout: 3000 }).then(
      () => true,
      () => false,
    );
  }, true);
}

async function copied(page, button) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await page.getByRole("button", { name: button }).click();
  await eventually(() => page.evaluate(async () => (await navigator.clipboard.readText()) !== ""), true);
  return page.evaluate(() => navigator.clipboard.readText());
}

/** What a script prints in a folder, with the PowerShell module loaded. */
function runWithModule(script, cwd) {
  const whole = `\ufeffImport-Module '${fromRoot("src", "clients", "powershell", "LoraxStream")}'
    $env:LORAXD_PATH = '${binaryPath}'
    $null = Start-LoraxStreamParser -TimeoutSeconds 60
    ${script}`;
  const args = ["-NoProfile", "-File", join(folderWith({ "run.ps1": whole }), "run.ps1")];
  const { stdout, stderr } = spawnSync(condaTool("pwsh", "powershell"), args, { cwd, encoding: "utf8" });
  expect(stderr).toBe("");
  return stdout;
}

test("it opens on an example, with a colour for each capture that the legend can turn off", async () => {
  const page = await ready();
  const legend = page.locator("#legend button");
  expect(await legend.allTextContents()).toEqual(["@call 2", "@command 2", "@option 2", "@function 4", "@todo 1"]);
  const coloursOf = (selector) =>
    page
      .locator(selector)
      .evaluateAll((all) => [...new Set(all.map((e) => getComputedStyle(e).backgroundColor))].sort());
  expect(await coloursOf("#legend button")).toHaveLength(5);
  await eventually(() => coloursOf("#source .captured"), await coloursOf("#legend button"));
  await legend.nth(3).click();
  await eventually(() => page.locator("#source .captured").count(), 7);
  await eventually(
    () => rows(page, "outline"),
    ["BACKUP_DIR constant", "Backup class", "__init__ method", "create method", "verify method", "prune function"],
  );
});

test("the tree follows the cursor, and a click in it selects the source", async () => {
  const page = await ready();
  await paste(page, "source", 'x = "😀"\ndef f(): return "😀" + last');
  await eventually(() => selected(page, "tree"), ['right: identifier "last"']);
  expect(await selected(page, "outline")).toEqual(["f function"]);
  await page.locator("#tree .row", { hasText: '"x"' }).click();
  await page.keyboard.press("ArrowDown");
  expect(await selected(page, "tree")).toEqual(["right: string"]);
  await page.getByRole("textbox", { name: "Source" }).focus();
  await page.keyboard.type("42");
  await eventually(() => selected(page, "tree"), ['right: integer "42"']);
  await page.getByLabel("Keywords and punctuation").check();
  await eventually(async () => (await rows(page, "tree")).includes('"def"'), true);
  await page.locator("#outline .row", { hasText: "function" }).click();
  expect(await selected(page, "tree")).toEqual(["function_definition"]);
});

test("the query has diagnostics, quick fixes, completion and hover from the LSP", async () => {
  const page = await ready();
  await hover(page, "query", "function_definition", "parameters");
  await paste(page, "query", "(class_definition name: (identifer) @name)");
  await page.locator("#query .squiggly-error").waitFor();
  await page.locator("#problem", { hasText: "Did you mean identifier?" }).waitFor();
  // Monaco paints its decorations in the next frame.
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  expect(await page.locator("#source .captured").count()).toBe(0);
  for (let step = 0; step < 10; step++) await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Control+.");
  await page.getByText("Change to identifier").waitFor();
  await page.keyboard.press("Enter");
  await eventually(() => rows(page, "captures"), ['7:7 @name "Backup"']);
  await page.locator("#query .squiggly-error").waitFor({ state: "detached" });
  await paste(page, "query", "(import_from_statement module_n");
  await page.keyboard.press("Control+Space");
  await page.locator(".suggest-widget .focused", { hasText: "module_name" }).waitFor();
  await page.keyboard.press("Enter");
  await eventually(async () => (await page.locator("#query .view-line").innerText()).includes("module_name:"), true);
  await paste(page, "source", "def broken(:\n");
  await page.locator("#source .squiggly-error").first().waitFor();
});

test("Monaco's worker runs under the page's policy, and marks an invisible character", async () => {
  const page = await ready();
  await paste(page, "query", '((identifier) @a (#eq? @a "na\u200bme"))');
  await page.locator("#query .unicode-highlight").waitFor({ state: "attached" });
  await eventually(
    () => page.workers().map((worker) => worker.url()),
    [`${daemon.addresses.REST}/playground-worker.js`],
  );
});

test("markup in the source stays text in every panel", async () => {
  const page = await ready();
  const markup = "<img src=x onerror=alert(1)><b class=injected>b</b>";
  await page.selectOption("#language", "javascript");
  await page.locator("#query", { hasText: "start" }).waitFor();
  await paste(page, "source", `function risky(a = "\`\`\`${markup}") {}\nclass C { '${markup}'() {} }`);
  await paste(page, "query", "(method_definition (string (string_fragment) @text))");
  await eventually(async () => (await rows(page, "captures")).map((row) => row.includes(markup)), [true]);
  for (const list of ["tree", "outline"]) {
    await eventually(async () => (await rows(page, list)).some((row) => row.includes(markup)), true);
  }
  await hover(page, "source", "risky", "onerror=alert(1)><b");
  await paste(page, "query", `"${markup}" @text`);
  await page.locator("#problem", { hasText: markup }).waitFor();
  expect(await page.locator("img, .injected").count()).toBe(0);
});

test("what is copied runs: as PowerShell through the module, and as JSON on stdin", async () => {
  const page = await ready();
  const text = "# it's ‘$HOME’ ‚`n‛ “q” '@ \"@ #> é";
  const query = `; don't\n((comment) @c\n  (#eq? @c ${JSON.stringify(text)}))`;
  await paste(page, "source", `${text}\n# other\n`);
  await paste(page, "query", query);
  await page.getByText("1 capture in 1 match").waitFor();

  const script = `$found = ${await copied(page, "Copy as PowerShell")}
    $found.Text | ConvertTo-Json -EscapeHandling EscapeNonAscii`;
  expect(JSON.parse(runWithModule(script, folderWith({ "src/a.py": `# other\n${text}\n` })))).toBe(text);

  const server = startServer();
  server.write(await copied(page, "Copy as JSON"));
  const [{ result }] = await server.finish();
  expect(result.queryResults.map((capture) => capture.text)).toEqual([text]);
});

test("a pattern that is copied as PowerShell finds its match, and its rewrite changes no file", async () => {
  const page = await ready();
  await page.getByRole("radio", { name: "Pattern" }).check();
  const rewriting = await copied(page, "Copy as PowerShell");
  await page.getByRole("textbox", { name: "Rewrite" }).press("Control+A");
  await page.keyboard.press("Delete");
  await eventually(() => lines(page, "rewrite"), [""]);
  const source = "subprocess.run(job, shell=True)\n";
  const cwd = folderWith({ "src/a.py": source });
  const printed = runWithModule(`(${await copied(page, "Copy as PowerShell")}).Text; '--'; ${rewriting}`, cwd);
  const [found, shown] = printed.split(/^--\r?$/m);
  expect(found.trim()).toBe(source.trim());
  expect(shown).toContain("+subprocess.run(shlex.split(job))");
  expect(readFileSync(join(cwd, "src", "a.py"), "utf8")).toBe(source);
});

test("without a clipboard, the text is shown", async () => {
  const page = await ready();
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await page.getByRole("button", { name: "Copy as PowerShell" }).click();
  expect(await page.locator("#copy-text:visible").inputValue()).toStartWith("Select-LoraxNode ");
});

test("every language opens on an example with captures", async () => {
  const page = await ready();
  for (const { id } of languages) {
    await page.locator("#summary").evaluate((summary) => summary.replaceChildren());
    await page.selectOption("#language", id);
    await page.locator("#summary:not(:empty), #problem:not(:empty)").first().waitFor();
    const shown = await page.locator("#summary, #problem").allTextContents();
    expect([id, ...shown]).toEqual([id, expect.stringMatching(/^[1-9]/), ""]);
  }
}, 400_000);

test("edits survive a change of language and a reload, until the example is reset", async () => {
  const page = await ready();
  await paste(page, "query", "(true) @yes");
  await page.getByText("@yes 3").waitFor();
  await page.selectOption("#language", "go");
  await page.getByText("@yes 3").waitFor({ state: "detached" });
  await page.reload();
  await page.locator("#legend button").waitFor();
  expect(await page.inputValue("#language")).toBe("go");
  await page.selectOption("#language", "python");
  await page.getByText("@yes 3").waitFor();
  await page.getByRole("button", { name: "Reset example" }).click();
  await page.getByText("11 captures in 7 matches").waitFor();
});

test("a large source is listed in full but drawn in part, and one past the limit is refused", async () => {
  const page = await ready();
  await paste(page, "query", "(integer) @n");
  await paste(page, "source", "x = 1\n".repeat(20_000));
  await page.getByText("20000 captures in 20000 matches; the first 5000 are coloured").waitFor();
  expect(await page.locator(".row").count()).toBeLessThan(200);
  await paste(page, "source", `${"#".repeat(999)}\n`.repeat(1100));
  await page.locator("#problem", { hasText: "--max-message-bytes" }).waitFor();
  await paste(page, "source", "x = 7");
  await eventually(() => rows(page, "captures"), ['1:5 @n "7" in x']);
});

test("a lost connection is made again, with the edits of the meantime", async () => {
  const page = await ready();
  const sockets = [];
  await page.routeWebSocket("**/lsp", (socket) => {
    sockets.push(socket);
    socket.connectToServer();
  });
  await page.reload();
  await hover(page, "query", "function_definition", "parameters");
  await sockets[0].close();
  await paste(page, "query", "(identifer) @name");
  await page.locator("#query .squiggly-error").waitFor();
  expect(sockets).toHaveLength(2);
});

test("a daemon with a token is given it in a dialog, or in the link", async () => {
  const token = "s3cret/+ &%";
  const guarded = await startDaemon(folderWith(), [`--token=${token}`]);
  try {
    const page = await visit(guarded.addresses.REST);
    await page.getByLabel("This daemon needs its token.").fill("wrong");
    await page.keyboard.press("Enter");
    await page.getByText("That token was refused.").waitFor();
    await page.getByLabel("This daemon needs its token.").fill(token);
    await page.keyboard.press("Enter");
    await page.getByText("11 captures in 7 matches").waitFor();
    await hover(page, "query", "function_definition", "parameters");

    const linked = await ready(guarded.addresses.Page);
    expect(linked.url()).toBe(`${guarded.addresses.REST}/`);
    await guarded.stop();
    await linked.getByText("Not connected to the daemon").waitFor();
  } finally {
    await guarded.stop();
  }
});

test("a node deep in PowerShell is in sight at 1024 px, with its ancestors, and chains are folded", async () => {
  const page = await ready();
  await page.setViewportSize({ width: 1024, height: 700 });
  await choose(page, "powershell", "Remove-OldLog");
  const filter = 'ls | Where-Object { $_.Name -like "*.log" }';
  await paste(page, "source", `function F {\n foreach ($a in $b) {\n  if ($a) {\n${filter}\n  }\n }\n}`);
  await eventually(() => rows(page, "outline"), ["F function"]);
  await page.locator("#source .view-line span span", { hasText: "*.log" }).click();
  await eventually(async () => (await selected(page, "tree")).join().includes("*.log"), true);
  const row = page.locator('#tree .row[aria-selected="true"]');
  expect(await isInSight(row.locator("span").first(), "tree")).toBe(true);
  const ancestors = page.locator("#ancestors button");
  expect(await ancestors.allTextContents()).toEqual(
    expect.arrayContaining(["function_statement", "foreach_statement", "if_statement", "comparison_expression", "⋯"]),
  );
  expect(await isInSight(ancestors.last(), "ancestors")).toBe(true);

  const names = page.locator("#tree .row span:not(.part-fold, .part-field, .part-text)");
  const leftOf = async (type) => (await names.filter({ hasText: type }).last().boundingBox()).x;
  expect(await leftOf("member_name")).toBeGreaterThan(await leftOf("member_access"));

  const height = () => page.locator("#tree > div").evaluate((all) => all.offsetHeight);
  const folded = await height();
  await ancestors.filter({ hasText: "⋯" }).last().click();
  expect(await height()).toBeGreaterThan(folded);
  await row.locator(".part-fold").click();
  expect(await height()).toBe(folded);
});

test("at any depth, a child is drawn to the right of its parent, and the chosen node is in sight", async () => {
  const page = await ready();
  await paste(page, "source", `${"[0,".repeat(80)}last${"]".repeat(80)}`);
  for (let step = 0; step < 81; step++) await page.keyboard.press("ArrowLeft");
  await eventually(() => selected(page, "tree"), ['identifier "last"']);
  expect(await isInSight(page.locator('#tree .row[aria-selected="true"] span').first(), "tree")).toBe(true);
  const lefts = await page
    .locator("#tree .row span", { hasText: /^list$/ })
    .evaluateAll((all) => all.map((name) => name.getBoundingClientRect().left));
  expect(lefts.length).toBeGreaterThan(3);
  expect(lefts.slice(1).every((left, index) => left > lefts[index])).toBe(true);
  expect(await page.locator("#ancestors button", { hasText: "list" }).count()).toBe(80);
});

test("a reset that fails keeps the edits, and one that works can be undone", async () => {
  const page = await ready();
  await choose(page, "go", "package");
  await paste(page, "source", "package mine");
  await page.route("**/api/tree", (route) => route.abort());
  const reset = page.getByRole("button", { name: "Reset example" });
  await Promise.all([page.getByText("The daemon does not answer.").waitFor(), reset.click()]);
  await page.unroute("**/api/tree");
  await page.reload();
  await eventually(() => lines(page, "source"), ["package mine"]);

  const undo = page.getByRole("button", { name: "Undo reset" });
  await reset.dblclick();
  await undo.waitFor();
  await eventually(async () => (await lines(page, "source")).length > 1, true);
  await undo.click();
  await eventually(() => lines(page, "source"), ["package mine"]);
  await reset.click();
  await undo.waitFor();
  await page.getByRole("textbox", { name: "Source" }).press("Control+Z");
  await eventually(() => lines(page, "source"), ["package mine"]);
});

test("when the tab's storage is full, edits are kept, and the page warns of a reload", async () => {
  const page = await ready();
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1; ) {
      try {
        sessionStorage.setItem(String(key++), "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await paste(page, "source", "mine = 1");
  await page.getByText("storage is full").waitFor();
  await choose(page, "go", "package");
  await choose(page, "python", "mine");
  const asked = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe("beforeunload");
  await (await asked).dismiss();
  expect(await lines(page, "source")).toEqual(["mine = 1"]);
});

test("Quick Fix in the hover stays open on the query's first line", async () => {
  const page = await ready();
  await paste(page, "query", "(identifer) @name");
  await page.locator("#query .squiggly-error").waitFor();
  await hover(page, "query", "identifer", "Quick Fix...");
  await page.getByText("Quick Fix...").click({ delay: 100 });
  const fix = page.getByText("Change to identifier");
  await fix.waitFor();
  await page.locator(".monaco-hover:visible").waitFor({ state: "detached" });
  await page.keyboard.press("Enter");
  await eventually(() => lines(page, "query"), ["(identifier) @name"]);
});

test("after a restart with another token, typing goes on, and a link works while the dialog is open", async () => {
  let own = await startDaemon(folderWith(), ["--token=first"]);
  try {
    const page = await ready(own.addresses.Page);
    await paste(page, "query", "(integer) @n");
    await own.stop();
    own = await startDaemon(folderWith(), ["--token=second", `--port=${new URL(own.addresses.REST).port}`]);
    await page.getByText("The daemon refused the token.").waitFor();
    await paste(page, "source", "x = ");
    await Promise.all([page.waitForResponse((response) => response.status() === 401), page.keyboard.type("1")]);
    await page.keyboard.type("23");
    await eventually(() => lines(page, "source"), ["x = 123"]);
    expect(await page.locator("dialog[open]").count()).toBe(0);

    await page.getByRole("button", { name: "Enter token" }).click();
    await page.locator("dialog[open]").waitFor();
    await page.goto(own.addresses.Page);
    await eventually(() => rows(page, "captures"), ['1:5 @n "123" in x']);
    expect(await page.locator("dialog[open]").count()).toBe(0);
    await eventually(() => page.locator("#notice").textContent(), "");
  } finally {
    await own.stop();
  }
});

test("while the daemon hangs, the old results are marked as such", async () => {
  const page = await ready();
  daemon.child.kill("SIGSTOP");
  try {
    await paste(page, "query", "(true) @yes");
    await page.getByText("Waiting for the daemon").waitFor();
    expect(await page.locator("#captures").evaluate((list) => getComputedStyle(list).opacity)).not.toBe("1");
  } finally {
    daemon.child.kill("SIGCONT");
  }
  await page.getByText("@yes 3").waitFor();
  await page.getByText("Waiting for the daemon").waitFor({ state: "detached" });
});

test("in a narrow window, the wheel over an editor scrolls the page", async () => {
  const page = await ready();
  await page.setViewportSize({ width: 600, height: 500 });
  await paste(page, "source", "x = 1");
  await page.locator("#source").hover();
  await eventually(async () => {
    await page.mouse.wheel(0, 20);
    return page.evaluate(() => scrollY > 0);
  }, true);
});

test("a hidden capture name is shown again in another language", async () => {
  const page = await ready();
  await page.getByRole("button", { name: "@function 4" }).click();
  await choose(page, "powershell", "Remove-OldLog");
  await page.getByRole("button", { name: "@function 2", pressed: true }).waitFor();
  expect((await rows(page, "captures"))[0]).toBe('1:10 @function "Remove-OldLog"');
});

test("a pasted byte order mark shifts nothing", async () => {
  const page = await ready();
  await paste(page, "query", "(integer) @n");
  await paste(page, "source", "\ufeffx = 123 + y");
  await eventually(() => rows(page, "captures"), ['1:5 @n "123" in x']);
  await page.locator("#captures .row").click();
  await page.getByRole("textbox", { name: "Source" }).press("7");
  await eventually(() => lines(page, "source"), ["x = 7 + y"]);
});

test("the JSON of a source that fits in a request fits too", async () => {
  const page = await ready();
  await paste(page, "query", "(integer) @n");
  await paste(page, "source", `x = 7\n${`# ${"é".repeat(500)}\n`.repeat(400)}`);
  await page.getByText("1 capture in 1 match").waitFor();
  const server = startServer();
  server.write(await copied(page, "Copy as JSON"));
  expect((await server.finish())[0].result.captureCount).toBe(1);
});

test("a pattern lists its matches with their metavariables, and its rewrite is a diff", async () => {
  const page = await ready();
  await page.getByRole("radio", { name: "Pattern" }).check();
  await page.locator("#match-summary", { hasText: "2 matches" }).waitFor();
  await choose(page, "powershell", "Remove-OldLog");
  await paste(page, "source", "iex $a\nGet-Date\n");
  await paste(page, "pattern", "Invoke-Expression $CODE");
  await paste(page, "rewrite", "& $CODE '<b>'");
  await eventually(() => rows(page, "diff"), ["@@ -1,2 +1,2 @@", "-iex $a", "+& $a '<b>'", "Get-Date"]);
  expect(await rows(page, "matches")).toEqual(["1:1 iex $a $CODE $a"]);
  await eventually(() => page.locator("#source .captured").count(), 1);
  await page.locator("#matches .row").click();
  await eventually(async () => (await selected(page, "tree")).join().endsWith("command"), true);

  const server = startServer();
  server.write(await copied(page, "Copy as JSON"));
  expect((await server.finish())[0].result.matches[0].replacement).toBe("& $a '<b>'");
  await page.reload();
  await eventually(async () => (await rows(page, "diff")).length, 4);
  await page.getByRole("textbox", { name: "Rewrite" }).press("Control+A");
  await page.keyboard.press("Delete");
  await page.locator("#diff").waitFor({ state: "hidden" });
});

test("hints name only what the page has", async () => {
  const page = await ready();
  await paste(page, "query", "(qqqqqqqqqqqq) @a");
  await page.locator("#problem", { hasText: "The syntax tree shows the source's node types" }).waitFor();
  await page.getByRole("radio", { name: "Pattern" }).check();
  const problem = page.locator("#match-problem");
  for (const [pattern, ending] of [
    ["f(]", "$$$ for any number."],
    ["a = 1\nb = 2", "or for the block around them."],
  ]) {
    await paste(page, "pattern", pattern);
    await eventually(async () => (await problem.textContent()).slice(-ending.length), ending);
  }
  await paste(page, "source", "f(f(1))");
  await paste(page, "pattern", "f($A)");
  await paste(page, "rewrite", "g($A)");
  await eventually(async () => (await problem.textContent()).slice(-13), "not rewritten");
  await choose(page, "powershell", "Remove-OldLog");
  await paste(page, "pattern", "Get-$NOUN");
  await problem.getByText("A query can match a part of a name.").waitFor();
});
