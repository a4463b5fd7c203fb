import { afterAll, afterEach, beforeAll, expect, test } from "bun:test";
import { spawnSync } from "node:child_process";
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
  await page.getByRole("button", { name: button }).click();
  await page.getByText("Copied").waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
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

  const module = fromRoot("src", "clients", "powershell", "LoraxStream");
  const script = `\ufeffImport-Module '${module}'
    $env:LORAXD_PATH = '${binaryPath}'
    $null = Start-LoraxStreamParser -TimeoutSeconds 60
    $found = ${await copied(page, "Copy as PowerShell")}
    $found.Text | ConvertTo-Json -EscapeHandling EscapeNonAscii`;
  const cwd = folderWith({ "run.ps1": script, "src/a.py": `# other\n${text}\n` });
  const pwsh = spawnSync(condaTool("pwsh", "powershell"), ["-NoProfile", "-File", "run.ps1"], {
    cwd,
    encoding: "utf8",
  });
  expect(pwsh.stderr).toBe("");
  expect(JSON.parse(pwsh.stdout)).toBe(text);

  await page.getByText("Copied").waitFor({ state: "detached" });
  const server = startServer();
  server.write(await copied(page, "Copy as JSON"));
  const [{ result }] = await server.finish();
  expect(result.queryResults.map((capture) => capture.text)).toEqual([text]);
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
