// A problem's statement, with its samples animated.

import { element, fill, prose } from "../dom.ts";
import { type Block, type Problem, type Solved, engine } from "../engine.ts";
import { Choice, showReplay } from "../widgets.ts";
import { locale, message } from "../words.ts";

function block(part: Block): HTMLElement {
  if ("heading" in part) return element("h2", {}, part.heading);
  if ("paragraph" in part) return element("p", {}, ...prose(part.paragraph));
  return element("ul", {}, ...part.list.map((item) => element("li", {}, ...prose(item))));
}

function samples(problem: Problem): HTMLElement {
  const [texts, stage] = [element("div.sample-texts"), element("div.stage-box")];
  const labelled = (id: string, text: string) =>
    element("div", {}, element("h3", {}, message(id)), element("pre.grid", { tabindex: "0" }, text.trimEnd()));
  const names = problem.samples.map((_, index): [string, string] => [`${index}`, message("sample", { number: index + 1 })]);
  const choice = new Choice("segments", names, (index) => {
    const { input, answer } = problem.samples[Number(index)] ?? problem.samples[0];
    fill(texts, labelled("web-input", input), labelled("web-output", answer));
    texts.classList.toggle("wide", /.{20}/.test(input));
    showReplay(stage, (JSON.parse(engine.solve(input, problem.id, locale)) as Solved).replay);
  });
  choice.choose("0");
  return element("section.samples", {}, choice.element, element("div.sample", {}, texts, stage));
}

/** The samples follow the rules, so that they are seen without much scrolling. */
export function statement(problem: Problem): HTMLElement {
  const parts = problem.blocks.map(block);
  parts.splice(problem.blocks.findIndex((part) => "heading" in part), 0, samples(problem));
  const closing = [element("p", {}, problem.resources), element("p.fine", {}, problem.credit)];
  return element("article.statement", {}, element("h1", {}, problem.title), ...parts, ...closing);
}
