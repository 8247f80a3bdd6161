// The screen for pasting a solution first. It is checked as soon as its problem is known.

import { element } from "../dom.ts";
import { Editor } from "../editor.ts";
import { engine } from "../engine.ts";
import { message } from "../words.ts";
import { problemCards } from "./cards.ts";
import { checkAs, onOpening } from "./opening.ts";
import type { Page } from "./screen.ts";

/** It outlives the screen, for Back and for another language. */
let pasted = "";

export function paste(_: unknown, signal: AbortSignal): Page {
  const onChange = () => {
    pasted = editor.text;
    const problem = editor.isTyping ? undefined : engine.fittingProblem(pasted, "");
    if (problem) checkAs(problem, pasted);
  };
  const [label, hint] = [message("web-your-code"), message("web-paste-here")];
  const editor: Editor = new Editor({ kind: "python", label, hint, text: pasted, onChange, signal });
  const choose = () => onOpening(pasted.trim() === "" ? { then: "paste" } : { code: pasted, then: "check" });
  const title = message("web-paste-yours");
  const content = element(
    "div.home.paste",
    {},
    element("h1", {}, title),
    element("div.editor", {}, editor.element),
    element("h2", {}, message("web-which-problem")),
    problemCards(signal, choose),
  );
  return { title, content, onShown: () => editor.selectAll() };
}
