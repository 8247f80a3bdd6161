// The problems, each by its moving picture.

import type { Replay } from "../../../crates/draw/src/picture/player/data.js";
import { element } from "../dom.ts";
import { type Problem, type Solved, engine } from "../engine.ts";
import { wantsMotion } from "../widgets.ts";
import { locale, problems } from "../words.ts";
import { drawBoard } from "./board.ts";

/** In milliseconds. */
const FRAME_TIME = 450;

/** Each card is a link to its problem. `onChoose` is called before that opens. */
export function problemCards(signal: AbortSignal, onChoose?: () => void): HTMLElement {
  const card = ({ id, title, pictured }: Problem, index: number, all: Problem[]) => {
    const picture = element("div.thumbnail", { "aria-hidden": "true" });
    const solved = JSON.parse(engine.solve(pictured, id, locale)) as Solved;
    const replay = { ...(JSON.parse(solved.replay) as Replay), detailedFrom: 0 };
    // Problems with the same sample show different seconds of it.
    const twins = all.slice(0, index).filter((other) => other.pictured === pictured).length;
    let frame = (Math.floor((replay.times.length - 1) * 0.4) + twins) % replay.times.length;
    const draw = drawBoard(picture, signal);
    draw(replay, frame);
    const timer = setInterval(() => wantsMotion() && !document.hidden && draw(replay, ++frame % replay.times.length), FRAME_TIME);
    signal.addEventListener("abort", () => clearInterval(timer));
    const link = element("a.card.problem", { href: `#/solve/${id}` }, picture, element("h3", {}, id), element("p", {}, title));
    if (onChoose) link.addEventListener("click", onChoose);
    return link;
  };
  return element("div.cards.problems", {}, ...problems().map(card));
}
