// The controls that several screens have.

import { GridReplay } from "../../crates/draw/src/picture/player/element.js";
import { type Child, type IconName, element, fill, icon, prose } from "./dom.ts";
import { DownloadError } from "./fetching.ts";
import { MOST_BYTES } from "./links.ts";
import { message } from "./words.ts";

/** A `quiet` button has only its icon where room is short, and an `icon-only` one everywhere. */
type Look = "plain" | "primary" | "quiet" | "icon-only";

export function button(label: string, onClick: (event: MouseEvent) => unknown, name?: IconName, look: Look = "plain"): HTMLButtonElement {
  const title = look === "quiet" || look === "icon-only" ? label : undefined;
  const made = element(`button.button.${look}`, { type: "button", title }, name && icon(name), element("span", {}, label));
  made.addEventListener("click", (event) => void onClick(event));
  return made;
}

export function select(
  label: string,
  options: [value: string, text: string][],
  chosen: string,
  onChange: (value: string) => void,
): HTMLSelectElement {
  const items = options.map(([value, text]) => element("option", { value, selected: value === chosen }, text));
  const made = element("select.select", { "aria-label": label }, ...items);
  made.addEventListener("change", () => onChange(made.value));
  return made;
}

/** A row of buttons, of which one is pressed. */
export class Choice<Value extends string> {
  readonly element: HTMLElement;
  #buttons: Map<Value, HTMLButtonElement>;
  #onChoose: (value: Value) => void;

  constructor(className: string, options: [Value, string][], onChoose: (value: Value) => void) {
    this.#onChoose = onChoose;
    this.#buttons = new Map(options.map(([value, text]) => [value, element("button", { type: "button", value }, text)]));
    for (const [value, made] of this.#buttons) made.addEventListener("click", () => this.choose(value));
    this.element = element(`div.${className}`, { role: "group" }, ...this.#buttons.values());
  }

  choose(chosen: Value): void {
    for (const [value, made] of this.#buttons) made.setAttribute("aria-pressed", String(value === chosen));
    this.#onChoose(chosen);
  }
}

export function notice(kind: "info" | "warning", text: string, ...actions: Child[]): HTMLElement {
  const role = kind === "warning" ? "alert" : "status";
  const buttons = actions.length > 0 && element("div.actions", {}, ...actions);
  return element(`div.notice-box.${kind}`, { role }, element("p", {}, ...prose(text)), buttons);
}

export function failureNotice(id: string, error: unknown, retry?: () => unknown): HTMLElement {
  const reason = error instanceof Error ? error.message : String(error);
  const text = error instanceof DownloadError ? message("web-download-failed") : message(id, { reason });
  return notice("warning", text, ...(retry ? [button(message("web-retry"), retry, "restart")] : []));
}

/** Says something for a few seconds. */
export function toast(text: string): void {
  const shown = element("p", {}, ...prose(text));
  document.getElementById("toast")?.replaceChildren(shown);
  setTimeout(() => shown.remove(), 5000);
}

function showDialog(...children: Child[]): Promise<string> {
  const dialog = element("dialog", { "aria-labelledby": "question" }, element("form", { method: "dialog" }, ...children));
  document.body.append(dialog);
  dialog.showModal();
  // The question was about the screen that is being left.
  addEventListener("hashchange", () => dialog.close(), { once: true });
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue);
    });
  });
}

export async function confirmReplacing(question: string): Promise<boolean> {
  const cancel = element("button.button", { autofocus: true }, message("web-cancel"));
  const replace = element("button.button.primary", { value: "yes" }, message("web-replace"));
  const text = element("p", { id: "question" }, question);
  return (await showDialog(text, element("div.actions", {}, cancel, replace))) === "yes";
}

/** Copies `text` or, where the browser forbids that, shows it. */
export async function copy(text: string, done: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(done);
  } catch {
    const box = element("textarea", { readonly: true, "aria-labelledby": "question" }, text);
    box.addEventListener("focus", () => box.select());
    const close = element("div.actions", {}, element("button.button", {}, message("web-close")));
    await showDialog(element("p", { id: "question" }, message("web-copy-yourself")), box, close);
  }
}

export function saveFile(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content]));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A button that opens a file. A file that is dropped anywhere on the page is opened too. */
export function fileButton(onFile: (name: string, bytes: Uint8Array) => unknown, signal: AbortSignal): HTMLElement {
  const open = async (file?: File) => {
    if (!file) return;
    if (file.size > MOST_BYTES) return toast(message("web-file-too-large", { name: file.name }));
    const content = await file.arrayBuffer().catch(() => undefined);
    if (content) onFile(file.name, new Uint8Array(content));
    else toast(message("web-file-not-text", { name: file.name }));
  };
  const picker = element("input", { type: "file", hidden: true });
  picker.addEventListener("change", () => void open(picker.files?.[0]).then(() => (picker.value = "")));
  const onDrag = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    // Or the editor would insert the file's text, or the browser would leave the page.
    event.preventDefault();
    event.stopPropagation();
    document.body.classList.toggle("is-drop-target", event.type === "dragover");
    if (event.type === "drop") void open(event.dataTransfer.files[0]);
  };
  for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, onDrag, { signal, capture: true });
  return element("span", {}, button(message("web-open-file"), () => picker.click(), "open", "quiet"), picker);
}

/** Puts a player into `parent`. It plays when it comes into view, unless the reader wants no motion or it opens at a `time`. */
export function showReplay(parent: HTMLElement, json: string, time: string | null = null): GridReplay {
  const player = new GridReplay();
  fill(parent, player);
  player.replay = JSON.parse(json) as GridReplay["replay"];
  if (time !== null) {
    player.time = time;
    return player;
  }
  const observer = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      if (wantsMotion()) player.play();
    },
    { threshold: 0.5 },
  );
  observer.observe(player);
  return player;
}

export function wantsMotion(): boolean {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}
