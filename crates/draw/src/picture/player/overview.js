// A small map beside a board that is only partly in view.

/** @import { Area, Brush } from "./brush.js" */
/** @import { Block, Cell, Game, Replay, TileReader } from "./data.js" */

/** It shows the whole board if the frames cover it, and otherwise the head's route. */
export class Overview {
  /** @type {Area} */
  area = { x: 0, y: 0, width: 0, height: 0 };
  #replay;
  #route;
  /** @type {Block} */
  #extent;

  /**
   * @param {Replay} replay
   * @param {Game} game
   */
  constructor(replay, game) {
    this.#replay = replay;
    this.#route = game.route;
    this.#extent = game.route.length > 0 ? squareAround(game.route) : replay.board;
  }

  /** Pixels for each cell. */
  get #scale() {
    return this.area.width / Math.max(this.#extent[2], this.#extent[3]);
  }

  /**
   * The cell under a point of the canvas, if the point is on the overview.
   * @param {number} x
   * @param {number} y
   * @returns {Cell | null}
   */
  cellAt(x, y) {
    const [across, down] = [x - this.area.x, y - this.area.y];
    if (Math.min(across, down) < 0 || Math.max(across, down) >= this.area.width) return null;
    return [this.#extent[0] + down / this.#scale, this.#extent[1] + across / this.#scale];
  }

  /**
   * @param {Brush} brush
   * @param {TileReader} tiles
   * @param {number} frame
   * @param {Block} visible The cells that the board shows.
   */
  draw(brush, tiles, frame, visible) {
    const { context } = brush;
    const hasRoute = this.#route.length > 0;
    const board = this.#place(this.#replay.board, hasRoute ? 3 : 0);
    context.save();
    if (hasRoute) {
      brush.outline("grid", 2, this.area);
      context.beginPath();
      context.rect(this.area.x, this.area.y, this.area.width, this.area.height);
      context.clip();
    }
    brush.outline("wall", 4, board);
    brush.fill("floor", board);
    if (hasRoute) this.#drawRoute(brush, frame);
    else this.#drawTiles(brush, tiles);
    const box = this.#place(visible, visible[3] * this.#scale < 8 ? 5 : 0);
    brush.outline("paper", 4, box);
    brush.outline("text", 2, box);
    context.restore();
  }

  /**
   * Where `block` is drawn, `margin` pixels larger on each side. It is cut off a little outside the
   * overview, because a canvas cannot draw a rectangle of 10^9 pixels.
   * @param {Block} block
   * @param {number} margin
   * @returns {Area}
   */
  #place([top, left, rows, cols], margin) {
    /** @type {(cells: number, extra: number) => number} */
    const offset = (cells, extra) =>
      Math.max(-8, Math.min(this.area.width + 8, cells * this.#scale + extra));
    const [row, col] = [top - this.#extent[0], left - this.#extent[1]];
    const [x, y] = [offset(col, -margin), offset(row, -margin)];
    const [width, height] = [offset(col + cols, margin) - x, offset(row + rows, margin) - y];
    return { x: this.area.x + x, y: this.area.y + y, width, height };
  }

  /**
   * @param {Brush} brush
   * @param {TileReader} tiles
   */
  #drawTiles(brush, { window: [top, left, , cols], sprites }) {
    const colours = this.#replay.sprites.map(({ plain }) => plain[0]?.[1]);
    // Few cells are drawn larger, so that they show. Many are drawn paler, so that the box shows.
    const isSparse = sprites.filter((sprite) => sprite > 0).length < sprites.length / 10;
    const margin = isSparse ? 0.5 : 0;
    brush.context.globalAlpha = isSparse ? 1 : 0.5;
    sprites.forEach((sprite, index) => {
      if (sprite === 0) return;
      const [row, col] = [top + Math.floor(index / cols), left + (index % cols)];
      brush.fill(colours[sprite], this.#place([row, col, 1, 1], margin));
    });
    brush.context.globalAlpha = 1;
  }

  /**
   * @param {Brush} brush
   * @param {number} frame
   */
  #drawRoute(brush, frame) {
    const { context } = brush;
    /** @type {(point: [number, number, number]) => Area} */
    const place = ([, row, col]) => this.#place([row + 0.5, col + 0.5, 0, 0], 0);
    const start = place(this.#route[0]);
    context.beginPath();
    context.arc(start.x, start.y, 3, 0, 2 * Math.PI);
    context.moveTo(start.x, start.y);
    for (const point of this.#route) {
      if (point[0] > frame) break;
      const { x, y } = place(point);
      context.lineTo(x, y);
    }
    Object.assign(context, { strokeStyle: brush.colour("green"), lineWidth: 2.5 });
    context.stroke();
  }
}

/**
 * A square with the whole route in it, and some space around that.
 * @param {Game["route"]} route
 * @returns {Block}
 */
function squareAround(route) {
  const [[top, bottom], [left, right]] = [1, 2].map((axis) => {
    const places = route.map((point) => point[axis]);
    return [places.reduce((a, b) => Math.min(a, b)), places.reduce((a, b) => Math.max(a, b))];
  });
  const side = Math.max(bottom - top, right - left, 50) * 1.25;
  return [(top + bottom - side) / 2, (left + right - side) / 2, side, side];
}
