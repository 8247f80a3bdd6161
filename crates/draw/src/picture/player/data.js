// The data that a player shows. `data.rs` writes it.

/** @typedef {[row: number, col: number]} Cell Counted from 0 at the board's top left. */

/** @typedef {[top: number, left: number, rows: number, cols: number]} Block A rectangle of cells. */

/**
 * A path on a square of 100 by 100. It is filled if it has no stroke width.
 * @typedef {[path: string, colour: string, stroke: number | null, degrees: number]} Shape
 */

/**
 * @typedef {object} Frame
 * @property {string} caption
 * @property {string} status
 * @property {string} [note] Shown in place of the status, so that it stands out.
 * @property {Block} [window] The cells that this and later frames cover. They start empty.
 * @property {string} tiles The changes since the frame before: see `TileReader`.
 * @property {Cell} [focus] The cell to keep in view.
 * @property {Cell[]} [marks] Cells to point out.
 * @property {[row: number, col: number, sprite: number, size: number][]} [overlays]
 *   Sprites on top of the tiles. The place may be between cells, and the size is in cells.
 */

/**
 * @typedef {object} Game
 * @property {string | null} label
 * @property {Frame[]} frames
 * @property {[frame: number, row: number, col: number][]} route
 *   The corners of the head's path, on a board that no frame covers whole.
 */

/**
 * @typedef {object} Replay
 * @property {Block} board
 * @property {[first: number, step: number]} rowNumbers
 * @property {[first: number, step: number]} colNumbers
 * @property {string | null} axes
 * @property {{detailed: Shape[], plain: Shape[]}[]} sprites The first is an empty cell.
 * @property {number} detailedFrom The least size in pixels for a detailed sprite.
 * @property {[time: string, heading: string][]} times A time may be too large for a number.
 * @property {number} delay Milliseconds a frame.
 * @property {number | null} keyFrame The frame that the replay is about, and opens on.
 * @property {Game[]} games One, or two in step.
 * @property {[sprite: number, meaning: string][]} legend
 * @property {string} notes
 * @property {Record<string, string>} words
 */

const FIRST_LETTER = "A".charCodeAt(0);

/**
 * Rebuilds the tiles of any frame. A frame's `tiles` goes through its window row by row: a number
 * skips that many unchanged cells, and any other character is a sprite, counted from "A".
 */
export class TileReader {
  /** @type {Block} */
  window = [0, 0, 0, 0];
  sprites = new Uint16Array();
  #frames;
  #index = -1;

  /** @param {Frame[]} frames */
  constructor(frames) {
    this.#frames = frames;
  }

  /** @param {number} index */
  seek(index) {
    let start = index + 1;
    while (start - 1 !== this.#index) {
      start -= 1;
      if (this.#frames[start].window) break;
    }
    for (const frame of this.#frames.slice(start, index + 1)) this.#apply(frame);
    this.#index = index;
  }

  /**
   * @param {number} row
   * @param {number} col
   */
  at(row, col) {
    const [top, left, , cols] = this.window;
    return this.sprites[(row - top) * cols + col - left];
  }

  /** @param {Frame} frame */
  #apply({ window, tiles }) {
    if (window) {
      this.window = window;
      this.sprites = new Uint16Array(window[2] * window[3]);
    }
    let place = 0;
    for (const [, skipped, letters] of tiles.matchAll(/(\d*)(\D+)/g)) {
      place += Number(skipped);
      for (const letter of letters) this.sprites[place++] = letter.charCodeAt(0) - FIRST_LETTER;
    }
  }
}

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
export function clamp(value, low, high) {
  return Math.max(low, Math.min(high, value));
}
