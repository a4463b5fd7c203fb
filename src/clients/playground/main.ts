// Wires the page's toolbar to the playground.
import { Api } from "./api.ts";
import { asJson, asPowerShell } from "./copy-as.ts";
import { element } from "./dom.ts";
import { Drafts } from "./drafts.ts";
import { describeFailure, Playground } from "./playground.ts";

const noticeMs = 2500;
let noticeTimer: ReturnType<typeof setTimeout> | undefined;

/** Without a time, it stays until the next one. */
function notify(text: string, forMs?: number): void {
  clearTimeout(noticeTimer);
  element("notice").textContent = text;
  if (forMs) noticeTimer = setTimeout(() => notify(""), forMs);
}

/** A page that is served over plain HTTP from another machine has no clipboard. */
async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify("Copied", noticeMs);
  } catch {
    const area = element<HTMLTextAreaElement>("copy-text");
    area.value = text;
    element<HTMLDialogElement>("copy-dialog").showModal();
    area.select();
  }
}

async function start(): Promise<void> {
  const api = new Api();
  const [{ languages }, examples] = await Promise.all([
    api.call<{ languages: { id: string; name: string }[] }>("languages", {}),
    fetch("playground-examples.json").then((response) => response.json()),
  ]);
  const drafts = new Drafts(api, examples);
  const playground = new Playground(api, {
    edited: (draft) => drafts.save(draft),
    connection: (isOpen) => notify(isOpen ? "" : "Not connected to the daemon; trying again"),
  });
  const picker = element<HTMLSelectElement>("language");
  const openChosen = async (): Promise<void> => {
    try {
      const draft = await drafts.load(picker.value);
      if (draft.language !== picker.value) return;
      playground.open(draft);
      drafts.save(draft);
    } catch (error) {
      picker.value = playground.draft.language;
      notify(describeFailure(error), noticeMs);
    }
  };
  languages.sort((a, b) => a.name.localeCompare(b.name));
  picker.append(...languages.map(({ id, name }) => new Option(name, id, false, id === drafts.lastLanguage)));
  picker.onchange = openChosen;
  element("reset").onclick = () => {
    drafts.forget(picker.value);
    return openChosen();
  };
  element("copy-powershell").onclick = () => copy(asPowerShell(playground.draft));
  element("copy-json").onclick = () => copy(asJson(playground.draft));
  await openChosen();
}

start().catch((error) => notify(describeFailure(error)));
