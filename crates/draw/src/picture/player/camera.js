// Chooses which cells are in view.

import { clamp } from "./data.js";

/** @import { Block, Cell } from "./data.js" */

export class Camera {
  /**
   * The middle of the view. It may lie between cells.
   * @type {Cell | null}
   */
  centre = null;
  /** Whether the reader has moved the view. It then stays there until the next frame. */
  isPanned = false;

  /**
   * @param {number} rows
   * @param {number} cols
   */
  pan(rows, cols) {
    const [row, col] = this.centre ?? [0, 0];
    this.moveTo([row + rows, col + cols]);
  }

  /** @param {Cell} centre */
  moveTo(centre) {
    this.centre = centre;
    this.isPanned = true;
  }

  /**
   * The cells to show: `size` rows and columns of `window`, moved as little as possible to have
   * the first of `targets` near the middle and the others in view.
   * @param {Block} window
   * @param {[rows: number, cols: number]} size
   * @param {Cell[]} targets
   * @returns {Block}
   */
  view(window, size, targets) {
    const centre = (this.isPanned || targets.length > 0 ? this.centre : null) ?? targets[0] ?? [0, 0];
    const [top, left] = [0, 1].map((axis) => {
      const length = size[axis];
      let start = centre[axis] - length / 2;
      /** @type {(cell: Cell, margin: number) => void} */
      const include = (cell, margin) => {
        const most = Math.min(margin, Math.floor((length - 1) / 2));
        start = clamp(start, cell[axis] + most + 1 - length, cell[axis] - most);
      };
      if (!this.isPanned && targets.length > 0) {
        const hasJumped = Math.abs(targets[0][axis] - centre[axis]) > length / 2;
        include(targets[0], hasJumped ? Infinity : Math.floor(length / 3));
        // The most important comes last, so it wins where not all fit.
        [...targets].reverse().forEach((cell) => include(cell, 1));
      }
      return clamp(start, window[axis], window[axis] + window[axis + 2] - length);
    });
    this.centre = [top + size[0] / 2, left + size[1] / 2];
    return [Math.round(top), Math.round(left), ...size];
  }
}
