// The editor, and where its code is kept: in the browser or, for a link's code, only in the address.

import { element, fill } from "../dom.ts";
import { Editor } from "../editor.ts";
import { type Problem, engine } from "../engine.ts";
import { absolute, addressUpdater, codeLink } from "../links.ts";
import { type Refusal, SavedCode } from "../saved-code.ts";
import { button, confirmReplacing, copy, fileButton, notice, saveFile, toast } from "../widgets.ts";
import { message } from "../words.ts";
import { checkAs } from "./opening.ts";
import { guessFileName } from "./other-language.ts";

/** Code that is not the person's own, with the message that says so. */
export interface Visitor {
  /** A damaged link has none. */
  code: string | undefined;
  noticeId: string;
}

const FILE_NAME = "solution.py";
/** Code that the browser refused to save, by problem. It lasts until the page is closed. */
const unsaved = new Map<string, { code: string; saved: SavedCode; refusal: Refusal }>();
/** What "Keep as my code" has just replaced, for the next pane's Undo. */
let replaced: { problem: string; code: string } | undefined;

addEventListener("beforeunload", (event) => {
  if (unsaved.size > 0) event.preventDefault();
});

export class CodePane {
  readonly element: HTMLElement;
  readonly editor: Editor;
  #problem: Problem;
  #saved: SavedCode;
  #updateAddress: (() => void) | undefined;
  #isFollowing = false;
  #saveNotice = element("div");
  #undoNotice = element("div");
  #languageNotice = element("div");
  #problemNotice = element("div");

  constructor(problem: Problem, visitor: Visitor | undefined, onEdit: () => void, signal: AbortSignal) {
    const pending = visitor ? undefined : unsaved.get(problem.id);
    this.#problem = problem;
    this.#saved = pending?.saved ?? new SavedCode(problem.id);
    const text = visitor ? (visitor.code ?? "") : (pending?.code ?? this.#saved.load() ?? problem.starter);
    const earlier = !visitor && replaced?.problem === problem.id ? replaced.code : undefined;
    replaced = undefined;
    const onChange = () => {
      this.#changed();
      onEdit();
    };
    this.editor = new Editor({ kind: "python", label: message("web-your-code"), text: earlier ?? text, onChange, signal });
    if (earlier !== undefined) this.#setWithUndo(text);
    const link = () => codeLink(problem.id, this.editor.text);
    if (visitor) {
      this.#updateAddress = addressUpdater(link, signal);
      const own = element("a.button", { href: `#/solve/${problem.id}` }, message("web-back-to-own"));
      const keep = visitor.code !== undefined && button(message("web-keep"), () => this.#keep());
      fill(this.#saveNotice, notice(keep ? "info" : "warning", message(visitor.noticeId), keep, own));
    } else {
      addEventListener("storage", ({ key }) => key === this.#saved.key && this.#follow(), { signal });
      if (pending) this.#report(pending.refusal);
    }
    this.#advise();

    const share = async () => copy(absolute(await link()), message("web-code-link-copied"));
    const tools = element(
      "div.actions",
      {},
      fileButton((name, bytes) => this.#open(name, bytes), signal),
      button(message("web-download"), () => saveFile(FILE_NAME, this.editor.text), "save", "icon-only"),
      button(message("web-starter"), () => this.#replace(problem.starter, message("web-ask-starter")), "restart", "icon-only"),
      button(message("web-copy-link"), share, "link", "quiet"),
    );
    const heading = element("div.pane-bar", {}, element("h2.file-name", {}, FILE_NAME), tools);
    const box = element("div.editor", {}, this.editor.element);
    this.element = element("div.code", {}, heading, this.#saveNotice, this.#undoNotice, this.#languageNotice, this.#problemNotice, box);
  }

  /** Puts in code that was pasted on another screen, and says whether it can be checked here. */
  async take(code: string): Promise<boolean> {
    await this.#replace(code, message("web-ask-keep", { problem: this.#problem.id }));
    return this.editor.text === code && guessFileName(code) === undefined;
  }

  /** Says so if the code is in another language, or for another problem. */
  #advise(): void {
    this.#pointToCommand(guessFileName(this.editor.text));
    const problem = engine.fittingProblem(this.editor.text, this.#problem.id) ?? "";
    if (this.#problemNotice.dataset.problem === problem) return;
    this.#problemNotice.dataset.problem = problem;
    const go = button(message("web-check-as", { problem }), () => checkAs(problem, this.editor.text), "check");
    fill(this.#problemNotice, problem !== "" && notice("warning", message("web-other-problem", { problem }), go));
  }

  /** A phone has no key for Undo. */
  #setWithUndo(code: string): void {
    const earlier = this.editor.text;
    this.editor.text = code;
    fill(this.#undoNotice, notice("info", message("web-replaced"), button(message("web-undo"), () => (this.editor.text = earlier))));
  }

  #changed(): void {
    fill(this.#undoNotice);
    this.#advise();
    if (this.#updateAddress) this.#updateAddress();
    else if (!this.#isFollowing) this.#report(this.#saved.save(this.editor.text));
  }

  /** Shows what another tab saved. That tab had this one's code, so nothing is lost. */
  #follow(): void {
    if (!unsaved.has(this.#problem.id)) this.#load();
  }

  #load(): void {
    const code = this.#saved.load();
    if (code === undefined) return;
    this.#isFollowing = true;
    this.editor.text = code;
    this.#isFollowing = false;
    this.#report(undefined);
  }

  #report(refusal: Refusal | undefined): void {
    if (refusal) unsaved.set(this.#problem.id, { code: this.editor.text, saved: this.#saved, refusal });
    else unsaved.delete(this.#problem.id);
    if (this.#saveNotice.dataset.refusal === (refusal ?? "")) return;
    this.#saveNotice.dataset.refusal = refusal ?? "";
    const overwrite = button(message("web-save-this"), () => this.#report(this.#saved.overwrite(this.editor.text)));
    const notices = {
      conflict: () => notice("warning", message("web-conflict"), overwrite, button(message("web-load-other"), () => this.#load())),
      unreadable: () => notice("warning", message("web-unreadable"), overwrite),
      "no-storage": () => notice("warning", message("web-no-storage")),
    };
    fill(this.#saveNotice, refusal && notices[refusal]());
  }

  async #keep(): Promise<void> {
    const [code, { id, starter }] = [this.editor.text, this.#problem];
    const wouldLose = unsaved.has(id) || this.#saved.wouldLose(code, starter);
    if (wouldLose && !(await confirmReplacing(message("web-ask-keep", { problem: id })))) return;
    const earlier = unsaved.get(id)?.code ?? this.#saved.load();
    if (this.#saved.overwrite(code)) return toast(message("web-no-storage"));
    if (wouldLose && earlier !== undefined) replaced = { problem: id, code: earlier };
    unsaved.delete(id);
    location.hash = `#/solve/${id}`;
  }

  async #replace(code: string, question: string): Promise<void> {
    const wouldLose = ![code, this.#problem.starter, ""].includes(this.editor.text);
    if (!wouldLose) this.editor.text = code;
    else if (await confirmReplacing(question)) this.#setWithUndo(code);
  }

  async #open(name: string, bytes: Uint8Array): Promise<void> {
    if (this.#pointToCommand(name.replace(/\.txt$/i, ""))) return;
    if (/\.ipynb$/i.test(name)) return toast(message("web-file-notebook", { name }));
    const code = engine.decodeSource(bytes);
    if (code.includes("\0")) return toast(message("web-file-not-text", { name }));
    await this.#replace(code, message("web-ask-file", { name }));
  }

  /** Says whether `file` is in a language that only the command takes. */
  #pointToCommand(file = ""): boolean {
    const language = engine.languageOfFile(file) ?? "Python";
    const text = language === "Python" ? "" : message("web-other-language", { language, file, problem: this.#problem.id });
    if (this.#languageNotice.dataset.text !== text) fill(this.#languageNotice, text !== "" && notice("info", text));
    this.#languageNotice.dataset.text = text;
    return text !== "";
  }
}
