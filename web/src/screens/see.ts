// The screen for seeing an input: its answer and replay, or its error.

import type { GridReplay } from "../../../crates/draw/src/picture/player/element.js";
import { Background } from "../background.ts";
import { element, fill, prose } from "../dom.ts";
import { Editor } from "../editor.ts";
import { type InputError, type Solved, engine } from "../engine.ts";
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
  return new SeeScreen(problem, packed === null ? "" : await unpack(packed), signal);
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

  /** `text` is undefined if the link is damaged. */
  constructor(problem: string, text: string | undefined, signal: AbortSignal) {
    this.#problem = problem;
    const [label, hint] = [message("web-input"), message("web-paste-input")];
    this.#editor = new Editor({ kind: "input", label, hint, text: text ?? "", onChange: () => this.#changed(), signal });
    const link = () => inputLink(this.#problem, this.#editor.text);
    this.#updateAddress = addressUpdater(link, signal);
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
      if (new Blob([this.#editor.text]).size > MOST_BYTES) toast(message("web-link-too-large"));
      else await copy(absolute(await link()), message("web-input-link-copied"));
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

  #changed(): void {
    this.#updateAddress();
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => void this.#solve(), DELAY);
  }

  async #solve(): Promise<void> {
    const text = this.#editor.text;
    this.#result.setAttribute("aria-busy", "true");
    try {
      const json = text.trim() === "" ? "null" : await this.#solver.call("solve", text, this.#problem, locale);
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
        this.#problem = this.#chooser.value = id;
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
    const quoted = element("pre.input-error", { lang: "en", tabindex: "0" }, text);
    fill(this.#result, element("div.refused", { role: "alert" }, heading, quoted, element("div.actions", {}, goTo)));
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
      element("div.actions.saves", {}, ...saves),
    );
    const player = showReplay(stage, replay);
  }

  async #savePicture(text: string, problem: string, ending: string, player: GridReplay): Promise<void> {
    const isDark = getComputedStyle(document.documentElement).colorScheme === "dark";
    toast(message("web-drawing"));
    try {
      const file = await this.#painter.call("draw", text, problem, locale, ending, BigInt(player.time ?? 0), isDark);
      saveFile(`${problem}.${ending}`, new Uint8Array(file));
      toast(message("web-drawn"));
    } catch (error) {
      toast(failureNotice("web-failed", error).textContent);
    }
  }
}
