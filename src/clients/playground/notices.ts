import { element } from "./dom.ts";

/** The most pressing first. Only one is shown. */
const lasting = {
  token: "The daemon refused the token.",
  connection: "Not connected to the daemon; trying again",
  silence: "Waiting for the daemon; the results are those of an earlier text",
  storage: "The tab's storage is full, so a reload would lose edits",
};

type Trouble = keyof typeof lasting;

const briefMs = 4000;
const troubles = new Set<Trouble>();
let brief: { text: string; timer: ReturnType<typeof setTimeout> } | undefined;

export function setTrouble(trouble: Trouble, holds: boolean): void {
  if (holds) troubles.add(trouble);
  else troubles.delete(trouble);
  draw();
}

export function notifyBriefly(text: string): void {
  clearTimeout(brief?.timer);
  const end = (): void => {
    brief = undefined;
    draw();
  };
  brief = { text, timer: setTimeout(end, briefMs) };
  draw();
}

function draw(): void {
  const first = (Object.keys(lasting) as Trouble[]).find((trouble) => troubles.has(trouble));
  const notice = element("notice");
  const text = brief?.text ?? (first ? lasting[first] : "");
  // A screen reader would say it again.
  if (notice.textContent !== text) notice.textContent = text;
  notice.classList.toggle("part-error", !brief);
  element("enter-token").hidden = !troubles.has("token");
  element("panels").ariaBusy = String(troubles.has("token") || troubles.has("silence"));
}
