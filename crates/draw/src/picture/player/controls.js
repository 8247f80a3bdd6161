// Builds the player's elements. Text from the data is only ever set as text.

/** @import { Frame, Game, Replay } from "./data.js" */

/** Paths on a square of 24 by 24. */
export const ICONS = {
  start: "M6 6h2v12H6zM19 6v12l-9-6z",
  back: "M14 5.5l1.5 1.5l-5 5l5 5l-1.5 1.5l-6.5-6.5z",
  play: "M8 5v14l11-7z",
  pause: "M7 5h4v14H7zM13 5h4v14h-4z",
  forward: "M10 5.5l-1.5 1.5l5 5l-5 5l1.5 1.5l6.5-6.5z",
  end: "M16 6h2v12h-2zM5 6v12l9-6z",
  "key-frame": "M6 4h2v1h11l-3 4.5l3 4.5H8v6H6z",
  "zoom-out": `${magnifier()}M7.5 9.75h6v1.5h-6z`,
  "zoom-in": `${magnifier()}M7.5 9.75h2.25V7.5h1.5v2.25h2.25v1.5h-2.25v2.25h-1.5v-2.25H7.5z`,
};

const SPEEDS = { 0.25: "¼×", 0.5: "½×", 1: "1×", 2: "2×", 4: "4×", 8: "8×" };

function magnifier() {
  const [outer, inner] = ["a7 7 0 1 1 0 14a7 7 0 0 1 0-14z", "a5.3 5.3 0 1 0 0 10.6a5.3 5.3 0 0 0 0-10.6z"];
  return `M10.5 3.5${outer}M10.5 5.2${inner}M16 14.6l5 5l-1.4 1.4l-5-5z`;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function create(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/**
 * @param {HTMLButtonElement} button
 * @param {keyof ICONS} name
 * @param {Replay["words"]} words
 */
export function labelButton(button, name, words) {
  button.innerHTML = `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${ICONS[name]}"/></svg>`;
  button.title = words[name];
  button.setAttribute("aria-label", words[name]);
}

/** @param {Replay} replay */
export function createControls({ words, times, keyFrame }) {
  /** @param {keyof ICONS} name */
  const button = (name) => {
    const element = create("button", name);
    element.type = "button";
    element.dataset.action = name;
    labelButton(element, name, words);
    return element;
  };
  const clock = create("b", "clock");
  // As wide as it will get, so that the scrubber does not move.
  clock.dataset.longest = times[times.length - 1][1];
  const scrubber = create("input", "scrubber");
  Object.assign(scrubber, { type: "range", min: 0, max: times.length - 1 });
  scrubber.setAttribute("aria-label", words.time);
  const speeds = Object.entries(SPEEDS).sort(([a], [b]) => Number(a) - Number(b));
  const speed = create("select", "speed", ...speeds.map(([value, text]) => new Option(text, value)));
  Object.assign(speed, { value: "1", title: words.speed });
  speed.setAttribute("aria-label", words.speed);

  const [play, zoomOut, zoomIn] = [button("play"), button("zoom-out"), button("zoom-in")];
  const steps = [button("start"), button("back"), play, button("forward"), button("end")];
  const moves = times.length > 1 ? [...steps, ...(keyFrame === null ? [] : [button("key-frame")]), speed] : [];
  const timeline = create("div", "timeline", clock, ...(times.length > 1 ? [scrubber] : []));
  const bar = create("div", "controls", timeline, create("div", "buttons", ...moves, zoomOut, zoomIn));
  return { bar, clock, scrubber, speed, play, zoomOut, zoomIn };
}

/**
 * @param {Game} game
 * @param {Replay["words"]} words
 */
export function createFigure({ label, frames }, words) {
  const canvas = create("canvas", "board");
  canvas.setAttribute("role", "img");
  canvas.setAttribute("aria-label", label ?? words.board);
  const [caption, status] = [create("span", "caption"), create("span", "status")];
  // An invisible copy of the longest text keeps the board from moving between frames.
  const length = (/** @type {Frame} */ frame) => (frame.caption + (frame.note ?? frame.status)).length;
  const longest = frames.reduce((a, b) => (length(a) < length(b) ? b : a));
  const longestStatus = create("span", longest.note ? "status note" : "status", longest.note ?? longest.status);
  const spacer = create("p", "spacer", longest.caption, " ", longestStatus);
  const text = create("div", "text", create("p", "", caption, " ", status), spacer);
  const heading = create("figcaption", "", label ?? "");
  const figure = create("figure", "", heading, canvas, text);
  return { figure, heading, canvas, text, caption, status };
}
