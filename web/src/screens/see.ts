// The screen for seeing an input: its answer and replay, or its error.

import type { GridReplay } from "../../../crates/draw/src/picture/player/element.js";
import { Background } from "../background.ts";
import { element, fill, prose } from "../dom.ts";
import { Editor } from "../editor.ts";
import { type InputError, type Solved, engine } from "../engine.ts";
import * as largeInput from "../large-input.ts";
import { MOST_BYTES, type Route, absolute, addressUpdater, inputLink, unpack } from "../links.ts";
import { button, copy, failureNotice, fileButton, notice, saveFile, select, showReplay, toast } from "../widgets.ts";
import { locale, message, problems } from "../words.ts";
import type { Page } from "./screen.ts";

/** After the last key. */
const DELAY = 250;
/** Of a longer answer the start is shown, and all is copied. */
const MOST_SHOWN = 100_000;

export async function see({ parts, query }: Route, signal: AbortSignal): Promise<Page> {
  const packed = query.get("input");
  const problem = problems().find(({ id }) => id === parts[1])?.id ?? "";
  const text = packed === null ? (query.has("large") ? largeInput.load() : "") : await unpack(packed);
  return new SeeScreen(problem, text, query.get("t"), signal);
}

class SeeScreen implements Page {
  readonly title = message("web-see");
  readonly content: HTMLElement;
  /** Empty if it is recognised from the text. */
  #problem: string;
  #editor: Editor;
  #chooser: HTMLSelectElement;
  #result = element("section.pane.outcome", { "aria-label": message("web-result") });
  #solver = new Background();
  #painter = new Background();
  #timer = 0;
  #updateAddress: () => void;
  /** The second that the reader has gone to. */
  #time: string | null;
  /** A sample counts as its problem's while it is unchanged, since some problems share theirs. */
  #sample = { text: "", problem: "" };
  #saves = Promise.resolve();
  #drawing = element("p.drawing", { role: "status", hidden: true }, element("progress"), message("web-drawing"));

  /** `text` is undefined if the link is damaged. */
  constructor(problem: string, text: string | undefined, time: string | null, signal: AbortSignal) {
    [this.#problem, this.#time] = [problem, time];
    const [label, hint] = [message("web-input"), message("web-paste-input")];
    this.#editor = new Editor({ kind: "input", label, hint, text: text ?? "", onChange: () => this.#changed(), signal });
    const isLarge = () => new Blob([this.#editor.text]).size > MOST_BYTES;
    const link = async (problem: string) => (await inputLink(problem, this.#editor.text)) + (this.#time === null ? "" : `&t=${this.#time}`);
    const address = async () => (isLarge() ? largeInput.keep(this.#problem, this.#editor.text) : link(this.#problem));
    this.#updateAddress = addressUpdater(address, signal);
    const names = problems().map(({ id }): [string, string] => [id, id]);
    this.#chooser = select(message("web-problem"), [["", message("web-any-problem")], ...names], problem, (id) => {
      this.#problem = id;
      this.#changed();
    });
    const open = (name: string, bytes: Uint8Array) => {
      const content = engine.decodeInput(bytes);
      if (content.includes("\0")) toast(message("web-file-not-text", { name }));
      else this.#editor.text = content;
    };
    const share = async () => {
      if (isLarge()) toast(message("web-link-too-large"));
      else await copy(absolute(await link(this.#problemOfText)), message("web-input-link-copied"));
    };
    const tools = element("div.actions", {}, fileButton(open, signal), button(message("web-copy-link"), share, "link", "quiet"));
    const writing = element(
      "section.pane.writing",
      {},
      element("h1.unseen", {}, this.title),
      element("div.pane-bar", {}, this.#chooser, tools),
      element("div.editor", {}, this.#editor.element),
    );
    this.content = element("div.see", {}, writing, this.#result);
    if (text === undefined) fill(this.#result, notice("warning", message("web-damaged-link")));
    else void this.#solve();
    signal.addEventListener("abort", () => {
      clearTimeout(this.#timer);
      this.#solver.end();
      this.#painter.end();
    });
  }

  get #problemOfText(): string {
    return this.#problem || (this.#editor.text === this.#sample.text ? this.#sample.problem : "");
  }

  #changed(): void {
    this.#time = null;
    this.#updateAddress();
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => void this.#solve(), DELAY);
  }

  async #solve(): Promise<void> {
    const text = this.#editor.text;
    this.#result.setAttribute("aria-busy", "true");
    try {
      const json = text.trim() === "" ? "null" : await this.#solver.call("solve", text, this.#problemOfText, locale);
      if (text !== this.#editor.text) return;
      const solved = JSON.parse(json) as Solved | { error: InputError } | null;
      this.#editor.markError(solved && "error" in solved ? solved.error : undefined);
      if (!solved) this.#showSamples();
      else if ("error" in solved) this.#showError(solved.error);
      else this.#showSolved(text, solved);
    } catch (error) {
      fill(this.#result, failureNotice("web-failed", error));
    }
    this.#result.removeAttribute("aria-busy");
  }

  #showSamples(): void {
    const samples = problems().map(({ id, samples }) =>
      button(id, () => {
        this.#problem = this.#chooser.value = "";
        this.#sample = { text: samples[0].input, problem: id };
        this.#editor.text = samples[0].input;
        this.#editor.goToLine(1);
      }),
    );
    const text = [element("h2", {}, message("web-see")), element("p", {}, message("web-see-hint"))];
    fill(this.#result, element("div.empty", {}, ...text, element("div.actions", {}, ...samples)));
  }

  #showError({ text, line, column }: InputError): void {
    const heading = element("h2", {}, message("web-input-error", { line, column }));
    const goTo = button(message("web-go-to-line", { line }), () => this.#editor.goToLine(line));
    const quoted = element("pre.input-error", { tabindex: "0" }, text);
    const advice = this.#problem === "" && element("p.fine", {}, message("web-choose-advice"));
    fill(this.#result, element("div.refused", { role: "alert" }, heading, quoted, advice, element("div.actions", {}, goTo)));
  }

  #showSolved(text: string, { problem, answer, notes, replay, unit, cutAt }: Solved): void {
    const shown = answer.length > MOST_SHOWN ? `${answer.slice(0, MOST_SHOWN)}\n${message("page-output-goes-on")}` : answer;
    const stage = element("div.stage-box");
    const heading = element("h2", {}, message("web-answer"), " ", element("small", {}, problem));
    const remarks = [...notes, ...(cutAt === null ? [] : [message("web-replay-cut", { unit, time: cutAt })])];
    const saves = (["gif", "png", "svg"] as const).map((ending) => {
      const label = message(ending === "png" ? "web-save-frame" : "web-save-game", { format: ending.toUpperCase() });
      return button(label, () => this.#savePicture(text, problem, ending, player), "save");
    });
    const copyAnswer = button(message("page-copy"), () => copy(answer, message("page-copied")));
    fill(
      this.#result,
      element("div.answer", { role: "status" }, heading, element("pre.grid", { tabindex: "0" }, shown.trimEnd()), copyAnswer),
      remarks.length > 0 && element("ul.remarks", {}, ...remarks.map((remark) => element("li", {}, ...prose(remark)))),
      stage,
      element("div.actions.saves", {}, ...saves, this.#drawing),
    );
    const player = showReplay(stage, replay, this.#time);
    player.addEventListener("seek", () => {
      this.#time = player.time;
      this.#updateAddress();
    });
  }

  /** One picture is drawn at a time, and the others wait. */
  #savePicture(text: string, problem: string, ending: string, player: GridReplay): void {
    const [isDark, time] = [getComputedStyle(document.documentElement).colorScheme === "dark", BigInt(player.time ?? 0)];
    this.#saves = this.#saves.then(async () => {
      this.#drawing.hidden = false;
      try {
        saveFile(`${problem}.${ending}`, new Uint8Array(await this.#painter.call("draw", text, problem, locale, ending, time, isDark)));
        toast(message("web-drawn"));
      } catch (error) {
        toast(failureNotice("web-failed", error).textContent);
      }
      this.#drawing.hidden = true;
    });
  }
}
