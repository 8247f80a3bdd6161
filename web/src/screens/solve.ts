// The screen for solving a problem: its statement or a result on one side, and the code on the other.

import wrongExample from "../../../examples/boj-3190/wrong.py?raw";
import { element, fill } from "../dom.ts";
import { Editor } from "../editor.ts";
import { type InputError, type Problem, type ShownReport, engine } from "../engine.ts";
import { type Route, unpack } from "../links.ts";
import { Job } from "../python/job.ts";
import { setSetting, setting } from "../settings.ts";
import { Choice, button, failureNotice, notice, select } from "../widgets.ts";
import { locale, message, problems } from "../words.ts";
import { problemCards } from "./cards.ts";
import { CodePane, type Visitor } from "./code-pane.ts";
import { takeOpening } from "./opening.ts";
import { ProgressView } from "./progress.ts";
import { noResultYet, reportView } from "./result-pane.ts";
import { NEW_LANGUAGE, type Page } from "./screen.ts";
import { statement } from "./statement.ts";

const EXAMPLE_PROBLEM = "boj-3190";
/** Below this width only one pane is shown at a time, as in solve.css. */
const NARROW = matchMedia("(max-width: 860px)");

type Tab = "statement" | "code" | "result";

/** The last result and the inputs for Run outlive the screen, for Back and for another language. */
let last: { problem: string; code: string; judged: engine.Judged; isCheck: boolean } | undefined;
const runInputs = new Map<string, string>();
/** So does a check that is under way, for another language. */
let running: { job: Job; progress: ProgressView; outcome: Promise<Outcome>; isCheck: boolean } | undefined;

type Outcome = "judged" | "stopped" | { failure: unknown };

export function example(_: Route, signal: AbortSignal): Page {
  const [problem, visitor] = [findProblem(EXAMPLE_PROBLEM), { code: wrongExample, noticeId: "web-example-notice" }];
  return problem ? new SolveScreen(problem, visitor, "own", signal) : unknownProblem(EXAMPLE_PROBLEM, signal);
}

export async function solve({ parts, query }: Route, signal: AbortSignal): Promise<Page> {
  const id = parts[1] ?? setting("problem") ?? EXAMPLE_PROBLEM;
  const problem = findProblem(id);
  if (!problem) return unknownProblem(id, signal);
  const packed = query.get("code");
  if (packed === null) {
    setSetting("problem", problem.id);
    return new SolveScreen(problem, undefined, "own", signal);
  }
  const code = await unpack(packed);
  const visitor = { code, noticeId: code === undefined ? "web-damaged-link" : "web-link-notice" };
  return new SolveScreen(problem, visitor, packed, signal);
}

/** By its id, or its number alone. */
function findProblem(name: string): Problem | undefined {
  return problems().find(({ id }) => id === name || id.endsWith(`-${name}`));
}

function unknownProblem(id: string, signal: AbortSignal): Page {
  const title = message("web-choose-problem");
  const warning = notice("warning", message("web-unknown-problem", { id: id.slice(0, 40) }));
  return { title, content: element("div.home.paste", {}, element("h1", {}, title), warning, problemCards(signal)) };
}

/** Stop and Check take each other's place, so the second click of a double click would undo the first. */
function onSingleClick(action: () => unknown): (event: MouseEvent) => unknown {
  return (event) => event.detail < 2 && action();
}

class SolveScreen implements Page {
  readonly title: string;
  readonly content = element("div.solve");
  #problem: Problem;
  /** Whose code it is, which decides what it shares a sandbox with. */
  #owner: string;
  #signal: AbortSignal;
  #opening = takeOpening();
  #staleNotice = element("div.stale");
  #code: CodePane;
  #input: Editor;
  #inputBox: HTMLDetailsElement;
  #inputError = element("div");
  #result = element("section.pane.result", { "aria-label": message("web-result"), tabindex: "-1" }, noResultYet());
  #tabs: Choice<Tab>;
  #runButton = button(message("web-run"), () => this.#run(), "run");
  #checkButton = button(message("web-check"), onSingleClick(() => this.#check()), "check", "primary");
  #stopButton = button(message("web-stop"), onSingleClick(() => running?.job.stop()), "stop");

  constructor(problem: Problem, visitor: Visitor | undefined, owner: string, signal: AbortSignal) {
    [this.#problem, this.#owner, this.title] = [problem, owner, `${problem.id}: ${problem.title}`];
    this.#signal = signal;
    this.#code = new CodePane(problem, visitor, () => this.#markIfStale(), signal);
    const text = runInputs.get(problem.id) ?? problem.samples[0].input;
    const onChange = () => runInputs.set(problem.id, this.#input.text);
    this.#input = new Editor({ kind: "input", label: message("web-run-input"), text, onChange, signal });
    const inputEditor = element("div.editor", {}, this.#input.element);
    this.#inputBox = element("details.run-input", {}, element("summary", {}, message("web-run-input")), inputEditor, this.#inputError);

    const tabs: [Tab, string][] = [
      ["statement", message("web-statement")],
      ["code", message("web-code")],
      ["result", message("web-result")],
    ];
    this.#tabs = new Choice("tabs", tabs, (tab) => (this.content.dataset.tab = tab));
    const names = problems().map(({ id }): [string, string] => [id, id]);
    const chooser = select(message("web-problem"), names, problem.id, (id) => (location.hash = `#/solve/${id}`));
    const buttons = element("div.actions", {}, this.#runButton, this.#checkButton, this.#stopButton);
    fill(
      this.content,
      element("div.pane-bar.choices", {}, chooser, this.#tabs.element),
      element("section.pane.reading", { "aria-label": message("web-statement"), tabindex: "0" }, statement(problem)),
      this.#result,
      element("section.pane.writing", { "aria-label": message("web-code") }, this.#code.element, this.#inputBox),
      element("div.pane-bar.commands", {}, element("p.fine", {}, message("web-keys")), buttons),
    );
    this.#showTab(visitor ? "code" : "statement");
    this.#showButtons();
    if (running) void this.#follow();
    else if (last?.problem === problem.id && last.code === this.#code.editor.text) this.#showLast();

    addEventListener("keydown", (event) => this.#pressKey(event), { signal, capture: true });
    NARROW.addEventListener("change", () => this.#showTab(this.content.dataset.tab as Tab), { signal });
    signal.addEventListener("abort", () => {
      if (signal.reason === NEW_LANGUAGE) return;
      running?.job.stop();
      running = undefined;
    });
  }

  onShown(): void {
    const { code, then } = this.#opening ?? {};
    if (then === "paste" && this.#code.editor.text === this.#problem.starter) {
      this.#showTab("code");
      this.#code.editor.selectAll();
    } else if (code !== undefined) {
      this.#showTab("code");
      void this.#code.take(code).then((isReady) => (isReady ? this.#check() : undefined));
    } else if (then === "check") {
      void this.#check();
    }
  }

  #check(): Promise<void> {
    return this.#judge(true, (code, job, progress) => engine.check(this.#problem.id, code, job, progress, locale));
  }

  async #run(): Promise<void> {
    const json = engine.inputError(this.#input.text, this.#problem.id);
    const error = json === undefined ? undefined : (JSON.parse(json) as InputError);
    fill(this.#inputError, error && element("pre.input-error", { role: "alert", tabindex: "0" }, error.text));
    this.#input.markError(error);
    // On a phone, the result would be left with a box that nobody asked for.
    this.#inputBox.open ||= !!error || !NARROW.matches;
    if (error) return this.#showTab("code");
    await this.#judge(false, (code, job) => engine.run(this.#problem.id, code, job, this.#input.text));
  }

  async #judge(
    isCheck: boolean,
    start: (code: string, job: Job, progress: ProgressView) => Promise<engine.Judged | undefined>,
  ): Promise<void> {
    if (running) return;
    const [code, progress] = [this.#code.editor.text, new ProgressView()];
    const job = new Job(this.#owner, progress);
    const keep = (judged: engine.Judged | undefined): Outcome => {
      if (!judged) return "stopped";
      last?.judged.free();
      last = { problem: this.#problem.id, code, judged, isCheck };
      return "judged";
    };
    const outcome = start(code, job, progress).then(keep, (error: unknown) => ({ failure: job.failure ?? error }));
    running = { job, progress, outcome, isCheck };
    await this.#follow();
  }

  /** Shows the running job, and then what came of it. */
  async #follow(): Promise<void> {
    if (!running) return;
    const { progress, isCheck } = running;
    this.#showButtons();
    this.#code.editor.markLines([]);
    fill(this.#result, progress.element);
    this.#showTab("result");
    const outcome = await running.outcome;
    if (this.#signal.aborted) return;
    running = undefined;
    if (outcome === "judged") this.#showLast();
    else if (outcome === "stopped") fill(this.#result, notice("info", message("web-stopped")));
    else fill(this.#result, failureNotice("web-python-failed", outcome.failure, () => (isCheck ? this.#check() : this.#run())));
    this.#showButtons();
  }

  /** After an edit, neither the verdict nor the numbers of lines hold. */
  #markIfStale(): void {
    const isStale = this.#staleNotice.parentElement !== null && last?.code !== this.#code.editor.text;
    if (isStale === this.#staleNotice.hasChildNodes()) return;
    fill(this.#staleNotice, isStale && notice("warning", message("web-stale")));
    for (const line of this.#result.querySelectorAll<HTMLButtonElement>(".listing button")) line.disabled = isStale;
  }

  #showLast(): void {
    if (!last) return;
    const report = JSON.parse(last.judged.show(locale)) as ShownReport;
    const goToLine = (number: number) => {
      this.#showTab("code");
      this.#code.editor.goToLine(number);
    };
    const runOn = (input: string) => {
      this.#input.text = input;
      return this.#run();
    };
    const view = reportView(this.#problem.id, report, { goToLine, runOn: last.isCheck ? runOn : undefined });
    view.querySelector("header")?.setAttribute("role", "alert");
    fill(this.#result, fill(this.#staleNotice), view).scrollTo(0, 0);
    this.#markIfStale();
    if (last.code === this.#code.editor.text) this.#code.editor.markLines(report.suspects);
    this.#showTab("result");
  }

  /** On a wide screen the code is always in view, and has no tab. */
  #showTab(tab: Tab): void {
    const other = this.content.dataset.tab === "result" ? "result" : "statement";
    this.#tabs.choose(tab === "code" && !NARROW.matches ? other : tab);
  }

  /** Stop takes the place of Check, and the keyboard's focus with it. */
  #showButtons(): void {
    const job = running?.job;
    const hadFocus = [this.#runButton, this.#checkButton, this.#stopButton].some((it) => it === document.activeElement);
    this.#runButton.disabled = this.#checkButton.hidden = !!job;
    this.#stopButton.hidden = !job;
    if (hadFocus) (job ? this.#stopButton : this.#checkButton).focus();
  }

  #pressKey(event: KeyboardEvent): void {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    event.stopPropagation();
    void (event.shiftKey ? this.#run() : this.#check());
  }
}
