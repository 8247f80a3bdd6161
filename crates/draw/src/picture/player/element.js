// `<grid-replay>` plays frames that gridtick made. It knows no game's rules.
//
// Its data is the JSON in a child `script`, or is set as its `replay` property. It fills the height
// and width that CSS gives it, and sends a `seek` event whenever the reader changes the frame.

import { Player } from "./player.js";

/** @import { Replay } from "./data.js" */

/** @type {Record<string, string>} */
const KEYS = {
  " ": "play",
  arrowleft: "back",
  arrowright: "forward",
  home: "start",
  end: "end",
  m: "key-frame",
  "+": "faster",
  "=": "faster",
  "-": "slower",
  z: "zoom-in",
  x: "zoom-out",
  w: "up",
  a: "left",
  s: "down",
  d: "right",
};

export class GridReplay extends HTMLElement {
  /** @type {Player | undefined} */
  #player;

  constructor() {
    super();
    this.addEventListener("keydown", (event) => this.pressKey(event));
    const redraw = () => this.#player?.draw();
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redraw);
    new MutationObserver(redraw).observe(document.documentElement, { attributeFilter: ["data-theme"] });
  }

  connectedCallback() {
    const json = this.querySelector("script")?.text;
    if (json) this.replay = JSON.parse(json);
  }

  disconnectedCallback() {
    this.#player?.pause();
  }

  /** @param {Replay} replay */
  set replay(replay) {
    this.#player?.pause();
    this.tabIndex = 0;
    this.setAttribute("role", "group");
    this.setAttribute("aria-label", replay.words.player);
    this.#player = new Player(this, replay);
  }

  /** The second that is shown, in digits. `null` goes back to where the replay opens. */
  get time() {
    return this.#player?.time ?? null;
  }

  /** @param {string | null} time */
  set time(time) {
    this.#player?.seek(time);
  }

  /** Plays from the frame that is shown, or from the start if that is the last. */
  play() {
    this.#player?.pause();
    this.#player?.act("play", 1);
  }

  /**
   * Handles a key, also one that was pressed elsewhere on the page.
   * @param {KeyboardEvent} event
   */
  pressKey(event) {
    // The code also finds a letter key in a layout without Latin letters.
    const key = /^[ -~]+$/.test(event.key) ? event.key : event.code.replace("Key", "");
    const action = KEYS[key.toLowerCase()];
    const isTaken = key === " " && /** @type {Element} */ (event.target).matches("button, select");
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (!action || isTaken || isShortcut || event.defaultPrevented) return;
    event.preventDefault();
    this.#player?.act(action, event.shiftKey ? 10 : 1);
  }
}

customElements.define("grid-replay", GridReplay);
