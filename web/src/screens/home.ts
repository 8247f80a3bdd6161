// The first screen.

import type { Replay } from "../../../crates/draw/src/picture/player/data.js";
import demo from "../../../examples/leetcode-353/demo.in?raw";
import { type IconName, element, icon, prose } from "../dom.ts";
import { type Problem, type Solved, engine } from "../engine.ts";
import { showReplay } from "../widgets.ts";
import { locale, message, problems } from "../words.ts";
import { drawBoard } from "./board.ts";
import type { Page } from "./screen.ts";
import { checkExampleOnOpening } from "./solve.ts";

function replayOf(input: string, problem: string): string {
  return (JSON.parse(engine.solve(input, problem, locale)) as Solved).replay;
}

function problemCard({ id, title, pictured }: Problem, before: Problem[], signal: AbortSignal): HTMLElement {
  const picture = element("div.thumbnail", { "aria-hidden": "true" });
  const replay = JSON.parse(replayOf(pictured, id)) as Replay;
  // Problems with the same sample show different seconds of it.
  const twins = before.filter((other) => other.pictured === pictured).length;
  drawBoard(picture, signal)({ ...replay, detailedFrom: 0 }, Math.max(0, Math.floor(replay.times.length * 0.75) - twins));
  const text = element("div", {}, element("h3", {}, id), element("p", {}, title));
  return element("a.card", { href: `#/solve/${id}` }, picture, text);
}

function jobCard(href: string, picture: IconName, title: string, text: string): HTMLElement {
  const words = element("div", {}, element("h3", {}, message(title)), element("p", {}, message(text)));
  return element("a.card", { href }, element("div.badge", {}, icon(picture)), words);
}

export function home(_: unknown, signal: AbortSignal): Page {
  const example = element("a.button.primary", { href: "#/example" }, message("web-try-example"), icon("arrow"));
  example.addEventListener("click", checkExampleOnOpening);
  const own = element("a.button", { href: "#/solve" }, message("web-paste-yours"));
  const stage = element("div.stage-box");
  showReplay(stage, replayOf(demo, ""));
  const pitch = element(
    "div.pitch",
    {},
    element("h1", {}, message("web-headline"), " ", element("em", {}, message("web-headline-answer"))),
    element("p.lead", {}, message("web-lead")),
    element("div.actions", {}, example, own),
    element("p.fine", {}, message("web-private")),
  );
  const jobs = [
    jobCard("#/see", "eye", "web-see", "web-see-summary"),
    jobCard("#/play", "snake", "web-play-snake", "web-play-summary"),
  ];
  const content = element(
    "div.home",
    {},
    element("section.hero", {}, pitch, stage),
    element("h2", {}, message("web-choose-problem")),
    element("div.cards", {}, ...problems().map((problem, index, all) => problemCard(problem, all.slice(0, index), signal))),
    element("h2", {}, message("web-more")),
    element("div.cards.two", {}, ...jobs),
    element("footer.fine", {}, element("p", {}, ...prose(message("web-footer")))),
  );
  return { title: message("web-title"), content };
}
