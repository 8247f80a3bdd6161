// The first screen.

import demo from "../../../examples/leetcode-353/demo.in?raw";
import { type IconName, element, icon, prose } from "../dom.ts";
import { type Solved, engine } from "../engine.ts";
import { showReplay } from "../widgets.ts";
import { locale, message } from "../words.ts";
import { problemCards } from "./cards.ts";
import { onOpening } from "./opening.ts";
import type { Page } from "./screen.ts";

function jobCard(href: string, picture: IconName, title: string, text: string): HTMLElement {
  const words = element("div", {}, element("h3", {}, message(title)), element("p", {}, message(text)));
  return element("a.card", { href }, element("div.badge", {}, icon(picture)), words);
}

export function home(_: unknown, signal: AbortSignal): Page {
  const example = element("a.button.primary", { href: "#/example" }, message("web-try-example"), icon("arrow"));
  example.addEventListener("click", () => onOpening({ then: "check" }));
  const own = element("a.button", { href: "#/paste" }, message("web-paste-yours"));
  const stage = element("div.stage-box");
  showReplay(stage, (JSON.parse(engine.solve(demo, "", locale)) as Solved).replay);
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
    problemCards(signal, () => onOpening({ then: "paste" })),
    element("h2", {}, message("web-more")),
    element("div.cards.two", {}, ...jobs),
    element("footer.fine", {}, element("p", {}, ...prose(message("web-footer")))),
  );
  return { title: message("web-title"), content };
}
