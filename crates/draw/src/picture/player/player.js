// One replay in its element: the current frame, the zoom and playing.

import { BoardView } from "./board.js";
import { Brush } from "./brush.js";
import { create, createControls, createFigure, labelButton } from "./controls.js";
import { clamp } from "./data.js";
import { listenForGestures } from "./gestures.js";

/** @import { Replay } from "./data.js" */

const ZOOM_STEP = 1.5;

export class Player {
  #host;
  #replay;
  #controls;
  #games;
  #stage;
  #legend;
  #notice = create("p", "notice");
  #index = 0;
  #zoom = 1;
  /** The pending animation frame while playing, and otherwise 0. */
  #playing = 0;

  /**
   * @param {HTMLElement} host
   * @param {Replay} replay
   */
  constructor(host, replay) {
    this.#host = host;
    this.#replay = replay;
    this.#controls = createControls(replay);
    this.#games = replay.games.map((game) => {
      const parts = createFigure(game, replay.words);
      const board = new BoardView(parts.canvas, replay, game);
      const zoomBy = (/** @type {number} */ factor) => this.#zoomBy(factor);
      listenForGestures(parts.canvas, board, { zoomBy, moved: () => this.#panLike(board) });
      return { ...parts, board, frames: game.frames };
    });
    this.#stage = create("div", "stage", ...this.#games.map((game) => game.figure));
    this.#legend = replay.legend.map(([sprite, meaning]) => {
      const canvas = create("canvas", "");
      return { sprite, brush: new Brush(canvas, replay), item: create("li", "", canvas, meaning) };
    });
    this.#notice.setAttribute("role", "status");
    const legend = create("ul", "legend", ...this.#legend.map(({ item }) => item));
    const keys = create("span", "keys", replay.times.length > 1 ? replay.words.keys : "");
    const help = create("p", "help", replay.notes, " ", keys);
    host.replaceChildren(this.#stage, this.#notice, legend, this.#controls.bar, help);

    const { bar, scrubber } = this.#controls;
    scrubber.addEventListener("input", () => this.#goTo(scrubber.valueAsNumber));
    bar.addEventListener("click", ({ target, detail }) => {
      const button = /** @type {Element} */ (target).closest("button");
      if (!button?.dataset.action) return;
      this.act(button.dataset.action, 1);
      // After a click with the mouse, Space should play and not press this button again.
      if (detail > 0) host.focus({ preventScroll: true });
    });
    new ResizeObserver(() => this.draw()).observe(this.#stage);
    this.seek(null);
  }

  get time() {
    return this.#replay.times[this.#index][0];
  }

  /**
   * Pauses at `time`, or at the nearest earlier time that has a frame, with a notice.
   * @param {string | null} time `null` is the frame that the replay opens on.
   */
  seek(time) {
    const { times, keyFrame, words } = this.#replay;
    const wanted = time ?? times[keyFrame ?? 0][0];
    const number = /^\d+$/.test(wanted) ? BigInt(wanted) : BigInt(times[keyFrame ?? 0][0]);
    const after = times.findIndex(([time]) => BigInt(time) > number);
    this.pause();
    this.#show(after < 0 ? times.length - 1 : after - 1);
    if (this.time !== wanted) this.#notice.textContent = words.missing;
  }

  /**
   * @param {string} action
   * @param {number} stride
   */
  act(action, stride) {
    const { speed } = this.#controls;
    const changeSpeed = (/** @type {number} */ steps) => {
      speed.selectedIndex = clamp(speed.selectedIndex + steps, 0, speed.length - 1);
    };
    /** @type {(rows: number, cols: number) => void} */
    const pan = (rows, cols) => {
      this.#games[0].board.camera.pan(rows * stride, cols * stride);
      this.#panLike(this.#games[0].board);
    };
    /** @type {Record<string, () => void>} */
    const actions = {
      play: () => (this.#playing ? this.#goTo(this.#index) : this.#play()),
      back: () => this.#goTo(this.#index - stride),
      forward: () => this.#goTo(this.#index + stride),
      start: () => this.#goTo(0),
      end: () => this.#goTo(Infinity),
      "key-frame": () => this.#goTo(this.#replay.keyFrame ?? this.#index),
      faster: () => changeSpeed(1),
      slower: () => changeSpeed(-1),
      "zoom-in": () => this.#zoomBy(ZOOM_STEP),
      "zoom-out": () => this.#zoomBy(1 / ZOOM_STEP),
      up: () => pan(-3, 0),
      down: () => pan(3, 0),
      left: () => pan(0, -3),
      right: () => pan(0, 3),
    };
    actions[action]();
  }

  pause() {
    cancelAnimationFrame(this.#playing);
    this.#playing = 0;
    this.#showPlaying(false);
  }

  draw() {
    const { clientWidth: width, clientHeight: height } = this.#stage;
    if (width === 0) return;
    const [, , rows, cols] = this.#replay.board.map((side) => Math.min(side, 15) + 1);
    const beside = Math.min(width / 2 / cols, (height - 90) / rows);
    const stacked = Math.min(width / cols, (height / 2 - 70) / rows);
    const isStacked = stacked > beside;
    this.#stage.classList.toggle("stacked", isStacked);

    const first = this.#games[0];
    const tallest = (/** @type {"heading" | "text"} */ part) =>
      Math.max(...this.#games.map((game) => game[part].offsetHeight));
    const share = isStacked ? height / this.#games.length : height;
    const space = { width: first.text.clientWidth, height: share - tallest("heading") - tallest("text") - 1 };
    for (const game of this.#games) {
      const { canvas, board } = game;
      // Both boards show the same cells for as long as both heads fit.
      if (!board.camera.isPanned) board.camera.centre = first.board.camera.centre;
      const others = this.#games.filter((other) => other !== game);
      const heads = others.map(({ frames }) => frames[this.#index].focus).filter((at) => !!at);
      board.draw(this.#index, space, this.#zoom, heads);
      canvas.classList.toggle("cropped", board.isCropped);
      canvas.classList.toggle("tall", board.isTall);
    }
    const [least, most] = first.board.zoomRange;
    this.#controls.zoomOut.setAttribute("aria-disabled", String(this.#zoom <= least));
    this.#controls.zoomIn.setAttribute("aria-disabled", String(this.#zoom >= most));
    for (const { brush, sprite } of this.#legend) {
      const size = Math.round(brush.fontSize * 1.5);
      brush.reset(size, size);
      brush.sprite(sprite, 0, 0, size);
    }
  }

  /** @param {number} index */
  #show(index) {
    this.#index = clamp(index, 0, this.#replay.times.length - 1);
    const [, heading] = this.#replay.times[this.#index];
    const { clock, scrubber } = this.#controls;
    clock.textContent = heading;
    scrubber.value = String(this.#index);
    scrubber.setAttribute("aria-valuetext", heading);
    this.#notice.textContent = "";
    for (const { frames, caption, status, board } of this.#games) {
      const frame = frames[this.#index];
      caption.textContent = frame.caption;
      status.textContent = frame.note ?? frame.status;
      status.classList.toggle("note", "note" in frame);
      if (frame.focus || frame.marks) board.camera.isPanned = false;
    }
    this.draw();
  }

  /** @param {number} index */
  #goTo(index) {
    this.pause();
    this.#show(index);
    this.#host.dispatchEvent(new Event("seek"));
  }

  #play() {
    const last = this.#replay.times.length - 1;
    if (this.#index === last) this.#show(0);
    let before = performance.now();
    let owed = 0;
    /** @param {number} now */
    const tick = (now) => {
      // The cap keeps a tab that was hidden from jumping ahead.
      owed += (clamp(now - before, 0, 250) * Number(this.#controls.speed.value)) / this.#replay.delay;
      before = now;
      if (this.#index + owed >= last) return this.#goTo(last);
      if (owed >= 1) {
        this.#show(this.#index + Math.floor(owed));
        this.#host.dispatchEvent(new Event("seek"));
      }
      owed %= 1;
      this.#playing = requestAnimationFrame(tick);
    };
    this.#showPlaying(true);
    this.#playing = requestAnimationFrame(tick);
  }

  /** @param {boolean} isPlaying */
  #showPlaying(isPlaying) {
    const { play, clock } = this.#controls;
    labelButton(play, isPlaying ? "pause" : "play", this.#replay.words);
    // A screen reader cannot keep up with a running game.
    for (const element of [clock, ...this.#games.map(({ text }) => text)]) {
      element.setAttribute("aria-live", isPlaying ? "off" : "polite");
    }
  }

  /** @param {number} factor */
  #zoomBy(factor) {
    const [least, most] = this.#games[0].board.zoomRange;
    this.#zoom = clamp(clamp(this.#zoom, least, most) * factor, least, most);
    this.draw();
  }

  /** @param {BoardView} moved */
  #panLike({ camera: { centre } }) {
    for (const { board } of this.#games) if (centre) board.camera.moveTo(centre);
    this.draw();
  }
}
