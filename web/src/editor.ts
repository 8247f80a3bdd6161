// CodeMirror, for Python and for inputs.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { type Extension, type Range, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  drawSelection,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

import type { InputError } from "./engine.ts";

/** These take no column in an error's position. */
const INVISIBLE = "[\\u00ad\\u200b-\\u200f\\u202a-\\u202e\\u2060\\u2066-\\u2069\\ufeff]";

const setMarks = StateEffect.define<Range<Decoration>[]>();

/** Marks move with the text that they are on. */
const marks = StateField.define({
  create: () => Decoration.none,
  update(before, change) {
    const set = change.effects.find((effect) => effect.is(setMarks));
    return set ? Decoration.set(set.value, true) : before.map(change.changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

const PYTHON: Extension = [
  pythonLanguage,
  syntaxHighlighting(classHighlighter),
  indentUnit.of("    "),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  keymap.of([...closeBracketsKeymap, indentWithTab]),
];

interface Options {
  kind: "python" | "input";
  label: string;
  text: string;
  hint?: string;
  /** Called after each change, also one that `text` was set for. */
  onChange: () => void;
  signal: AbortSignal;
}

export class Editor {
  #view: EditorView;
  #isTyping = false;

  constructor({ kind, label, text, hint = "", onChange, signal }: Options) {
    const extensions = [
      kind === "python" ? PYTHON : EditorView.lineWrapping,
      lineNumbers(),
      history(),
      drawSelection(),
      highlightSpecialChars(),
      placeholder(hint),
      marks,
      keymap.of([...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({ "aria-label": label }),
      EditorView.updateListener.of((update) => {
        if (!update.docChanged) return;
        this.#isTyping = update.transactions.some((it) => (it.isUserEvent("input") && !it.isUserEvent("input.paste")) || it.isUserEvent("delete"));
        onChange();
      }),
    ];
    this.#view = new EditorView({ doc: text, extensions });
    signal.addEventListener("abort", () => this.#view.destroy());
  }

  get element(): HTMLElement {
    return this.#view.dom;
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  /** Whether the last change was a key's, and not a whole text's arrival. */
  get isTyping(): boolean {
    return this.#isTyping;
  }

  /** So that a paste replaces it. */
  selectAll(): void {
    this.#view.dispatch({ selection: { anchor: this.#view.state.doc.length, head: 0 } });
    this.#view.focus();
  }

  /** Undo brings the old text back. */
  set text(text: string) {
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert: text }, effects: setMarks.of([]) });
  }

  /** Marks `numbers`, and scrolls to the first, which is the likeliest. */
  markLines(numbers: number[]): void {
    const { doc } = this.#view.state;
    const starts = numbers.filter((number) => number >= 1 && number <= doc.lines).map((number) => doc.line(number).from);
    const mark = (from: number, index: number) => Decoration.line({ class: index ? "suspect" : "suspect likeliest" }).range(from);
    this.#view.dispatch({ effects: setMarks.of(starts.map(mark)) });
    if (starts[0] !== undefined) this.#reveal(starts[0]);
  }

  /** Marks the word that an error is at, or removes the mark. */
  markError(error?: InputError): void {
    const ranges: Range<Decoration>[] = [];
    if (error) {
      const { doc } = this.#view.state;
      const line = doc.line(Math.min(error.line, doc.lines));
      const before = new RegExp(`^(${INVISIBLE}*.){0,${error.column - 1}}${INVISIBLE}*`, "su").exec(line.text);
      const from = line.from + (before?.[0].length ?? 0);
      const [word = ""] = /^([\w-]+|.)/u.exec(doc.sliceString(from, line.to)) ?? [];
      ranges.push(Decoration.line({ class: "wrong-line" }).range(line.from));
      if (word) ranges.push(Decoration.mark({ class: "wrong-place" }).range(from, from + word.length));
      if (!this.#isTyping) this.#view.dispatch({ effects: EditorView.scrollIntoView(from, { yMargin: 40 }) });
    }
    this.#view.dispatch({ effects: setMarks.of(ranges) });
  }

  goToLine(number: number): void {
    const { doc } = this.#view.state;
    const { to } = doc.line(Math.min(number, doc.lines));
    this.#view.dispatch({ selection: { anchor: to }, effects: EditorView.scrollIntoView(to, { y: "center" }) });
    this.#view.focus();
  }

  /** Scrolls only the editor, and never the page. */
  #reveal(position: number): void {
    const view = this.#view;
    view.requestMeasure({
      read: () => view.lineBlockAt(position).top - view.scrollDOM.clientHeight / 2,
      write: (top) => view.scrollDOM.scrollTo({ top }),
    });
  }
}
