// Wires the page's toolbar to the playground.
import { Api, describeFailure } from "./api.ts";
import { asJson, asPowerShell } from "./copy-as.ts";
import { element } from "./dom.ts";
import { type Draft, Drafts, type Mode } from "./drafts.ts";
import { notifyBriefly } from "./notices.ts";
import { Playground } from "./playground.ts";
import { Token } from "./token.ts";

/** A page that is served over plain HTTP from another machine has no clipboard. */
async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notifyBriefly("Copied");
  } catch {
    const area = element<HTMLTextAreaElement>("copy-text");
    area.value = text;
    element<HTMLDialogElement>("copy-dialog").showModal();
    area.select();
  }
}

async function start(): Promise<void> {
  const token = new Token();
  const api = new Api(token);
  const [{ languages }, examples] = await Promise.all([
    api.call<{ languages: { id: string; name: string }[] }>("languages", {}),
    fetch("playground-examples.json").then((response) => response.json()),
  ]);
  token.mayInterrupt = false;
  const drafts = new Drafts(api, examples);
  const picker = element<HTMLSelectElement>("language");
  const undo = element("undo-reset");
  const playground = new Playground(api, token, (draft) => {
    undo.hidden = true;
    drafts.save(draft);
  });

  /** Nothing changes unless the draft has come, and is still the one that is wanted. */
  const whenLoaded = async (loading: Promise<Draft>, use: (draft: Draft) => void): Promise<void> => {
    try {
      const draft = await loading;
      if (draft.language === picker.value) use(draft);
    } catch (error) {
      picker.value = playground.draft.language;
      notifyBriefly(describeFailure(error));
    }
  };
  const openChosen = (): Promise<void> =>
    whenLoaded(drafts.load(picker.value), (draft) => {
      undo.hidden = true;
      playground.open(draft);
      drafts.lastLanguage = draft.language;
    });
  languages.sort((a, b) => a.name.localeCompare(b.name));
  picker.append(...languages.map(({ id, name }) => new Option(name, id, false, id === drafts.lastLanguage)));
  picker.onchange = openChosen;

  element("reset").onclick = () =>
    whenLoaded(drafts.example(picker.value), (example) => {
      const before = playground.draft;
      // A second click must not put the example in place of what the first took.
      if (before.language !== example.language || !playground.replace(example)) return;
      undo.hidden = false;
      undo.onclick = () => playground.replace(before);
    });

  for (const radio of document.getElementsByName("mode") as NodeListOf<HTMLInputElement>) {
    radio.checked = radio.value === drafts.mode;
    radio.onchange = () => {
      drafts.mode = radio.value as Mode;
      playground.setMode(radio.value as Mode);
    };
  }
  playground.setMode(drafts.mode);
  element("copy-powershell").onclick = () => copy(asPowerShell(playground.draft, drafts.mode));
  element("copy-json").onclick = () => copy(asJson(playground.draft, drafts.mode));
  await openChosen();
}

start().catch((error) => {
  element("notice").textContent = describeFailure(error);
});
