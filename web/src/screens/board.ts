// One frame of a replay, drawn by the player's own board, without its controls.

import { BoardView } from "../../../crates/draw/src/picture/player/board.js";
import type { Replay } from "../../../crates/draw/src/picture/player/data.js";
import { element, fill } from "../dom.ts";
import { message } from "../words.ts";

export type Draw = (replay: Replay, frame: number) => void;

/** Gives the function that shows a frame in `box`. It is drawn again for a new size or theme. */
export function drawBoard(box: HTMLElement, signal: AbortSignal): Draw {
  const canvas = element("canvas", { role: "img", "aria-label": message("player-board") });
  fill(box, canvas);
  let shown: { replay: Replay; board: BoardView; frame: number } | undefined;
  const redraw = () => {
    const space = { width: box.clientWidth, height: box.clientHeight };
    // A zoom of 0 always shows the whole board.
    if (space.width > 0) shown?.board.draw(shown.frame, space, 0, []);
  };
  const [size, theme] = [new ResizeObserver(redraw), new MutationObserver(redraw)];
  size.observe(box);
  theme.observe(document.documentElement, { attributeFilter: ["data-theme"] });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redraw, { signal });
  signal.addEventListener("abort", () => [size, theme].forEach((observer) => observer.disconnect()));
  return (replay, frame) => {
    const [game] = replay.games;
    if (game) shown = { replay, board: shown?.replay === replay ? shown.board : new BoardView(canvas, replay, game), frame };
    redraw();
  };
}
