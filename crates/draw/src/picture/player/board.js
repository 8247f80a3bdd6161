// One game's board on a canvas, as large as its space allows.

import { Brush } from "./brush.js";
import { Camera } from "./camera.js";
import { TileReader, clamp } from "./data.js";
import { Overview } from "./overview.js";

/** @import { Area } from "./brush.js" */
/** @import { Block, Cell, Frame, Game, Replay } from "./data.js" */

const WALL = 3;
/** Around the cells, for the walls and for a crash into one. */
const MARGIN = 14;
const LARGEST_CELL = 240;
/** Smaller cells have no lines between them. */
const GRID_FROM = 8;
/** Each of two boards gets an overview only if it has this many pixels. */
const OVERVIEW_FROM = 320;

export class BoardView {
  camera = new Camera();
  /** The side of a cell, as last drawn. */
  cell = 1;
  /** The least and greatest zoom that make a difference. */
  zoomRange = [1, 1];
  /** Whether the frame has cells that are not in view. */
  isCropped = false;
  /** Whether it has such rows. */
  isTall = false;
  #replay;
  #frames;
  #tiles;
  #brush;
  /** The characters of the longest row number and of the longest column number. */
  #digits;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Replay} replay
   * @param {Game} game
   */
  constructor(canvas, replay, game) {
    this.overview = new Overview(replay, game);
    this.#replay = replay;
    this.#frames = game.frames;
    this.#tiles = new TileReader(game.frames);
    this.#brush = new Brush(canvas, replay);
    const windows = replay.games.flatMap(({ frames }) => frames.map((frame) => frame.window));
    this.#digits = [0, 1].map((axis) => {
      const ends = windows.flatMap((at) => (at ? [at[axis], at[axis] + at[axis + 2] - 1] : []));
      return ends.reduce((most, end) => Math.max(most, this.#number(axis, end).length), 1);
    });
  }

  /**
   * @param {number} index The frame.
   * @param {{width: number, height: number}} space
   * @param {number} zoom
   * @param {Cell[]} alsoInView
   */
  draw(index, space, zoom, alsoInView) {
    const frame = this.#frames[index];
    this.#tiles.seek(index);
    const { cells, size, overview } = this.#layOut(space, zoom);
    const targets = [...(frame.focus ? [frame.focus] : []), ...(frame.marks ?? []), ...alsoInView];
    const visible = this.camera.view(this.#tiles.window, size, targets);
    this.overview.area = overview;
    this.#brush.reset(
      Math.max(cells.x + cells.width + MARGIN, overview.x + overview.width + WALL),
      Math.max(cells.y + cells.height + MARGIN, overview.y + overview.height + WALL),
    );
    this.#drawFloor(cells, visible);
    this.#drawNumbers(cells, visible);
    this.#drawPieces(cells, visible, frame);
    if (overview.width > 0) this.overview.draw(this.#brush, this.#tiles, index, visible);
  }

  /**
   * Shows the whole board if its cells are then legible. Otherwise it shows a part, with the
   * overview to the right or below.
   * @param {{width: number, height: number}} space
   * @param {number} zoom
   */
  #layOut(space, zoom) {
    const { fontSize } = this.#brush;
    const [, , rows, cols] = this.#tiles.window;
    const isWhole = rows === this.#replay.board[2] && cols === this.#replay.board[3];
    const digits = Math.max(this.#digits[0], this.#replay.axes ? 3 : 1);
    const [x, y] = [Math.ceil(digits * fontSize * 0.62) + MARGIN, Math.ceil(fontSize) + MARGIN];
    let [width, height] = [space.width - x - MARGIN, space.height - y - MARGIN];
    const fitting = () => clamp(Math.min(width / cols, height / rows), 1, LARGEST_CELL);

    const smallest = fitting();
    const legible = clamp(Math.min(width, height) / 14, 20, 56);
    const usual = isWhole && smallest >= this.#replay.detailedFrom ? smallest : legible;
    const isBeside = width >= height;
    let side = 0;
    const hasRoom = this.#replay.games.length === 1 || Math.max(width, height) >= OVERVIEW_FROM;
    if (hasRoom && (!isWhole || usual * zoom > smallest + 0.5)) {
      const [long, short] = isBeside ? [width, height] : [height, width];
      side = Math.floor(Math.min(short, long * (isWhole ? 0.25 : 0.36)));
      if (isBeside) width -= side + 2 * WALL;
      else height -= side + 2 * WALL;
    }
    const unzoomed = isWhole ? usual : Math.max(usual, fitting());
    const least = isWhole ? smallest : fitting();
    const most = clamp(Math.min(width, height) / 3, unzoomed, LARGEST_CELL);
    this.zoomRange = [least / unzoomed, most / unzoomed];
    // Whole device pixels keep the lines sharp.
    const pixels = Math.floor(clamp(unzoomed * zoom, least, most) * devicePixelRatio);
    this.cell = Math.max(1, pixels) / devicePixelRatio;

    /** @type {(room: number, all: number) => number} */
    const count = (room, all) => clamp(Math.floor(room / this.cell), 1, all);
    /** @type {[number, number]} */
    const size = [count(height, rows), count(width, cols)];
    this.isTall = size[0] < rows;
    this.isCropped = this.isTall || size[1] < cols;
    const cells = { x, y, width: size[1] * this.cell, height: size[0] * this.cell };
    const beside = { x: x + cells.width + MARGIN, y };
    const below = { x: x + Math.max(0, cells.width - side) / 2, y: y + cells.height + MARGIN };
    const corner = side === 0 ? { x: 0, y: 0 } : isBeside ? beside : below;
    return { cells, size, overview: { ...corner, width: side, height: side } };
  }

  /**
   * The grid, and a wall on each side where the board ends.
   * @param {Area} cells
   * @param {Block} visible
   */
  #drawFloor(cells, [top, left, rows, cols]) {
    const { x, y, width, height } = cells;
    const [, , boardRows, boardCols] = this.#replay.board;
    const ends = [top === 0, left + cols === boardCols, top + rows === boardRows, left === 0];
    const [above, right, below, before] = ends.map((isWall) => (isWall ? WALL : 0));
    const outer = { width: width + before + right, height: height + above + below };
    this.#brush.fill("wall", { x: x - before, y: y - above, ...outer });
    this.#brush.fill("floor", cells);
    if (this.cell < GRID_FROM) return;
    for (let col = before ? 1 : 0; col <= cols - (right ? 1 : 0); col++) {
      this.#brush.fill("grid", { x: x + col * this.cell, y, width: 1, height });
    }
    for (let row = above ? 1 : 0; row <= rows - (below ? 1 : 0); row++) {
      this.#brush.fill("grid", { x, y: y + row * this.cell, width, height: 1 });
    }
  }

  /**
   * Numbers every row and column or, where there is no room, every 2nd, 5th, 10th...
   * @param {Area} cells
   * @param {Block} visible
   */
  #drawNumbers({ x, y, width }, visible) {
    const brush = this.#brush;
    const [numbersRight, numbersMiddle] = [x - MARGIN + 3, y - MARGIN + 3 - brush.fontSize / 2];
    const widest = this.#digits[1] * brush.fontSize * 0.62;
    const axes = this.#replay.axes ?? "";
    brush.text(axes, 0, numbersMiddle, "left");
    const axesRight = axes ? brush.context.measureText(axes).width + 4 : 0;
    [brush.fontSize + 3, widest + 6].forEach((room, axis) => {
      const step = [1, 2, 5, 10, 20, 50].find((step) => step * this.cell >= room) ?? 100;
      for (let index = 0; index < visible[axis + 2]; index++) {
        const number = this.#number(axis, visible[axis] + index);
        if (Number(number) % step !== 0) continue;
        const offset = (index + 0.5) * this.cell;
        if (axis === 0) {
          brush.text(number, numbersRight, y + offset, "right");
          if (step > 1) brush.fill("muted", { x: x - 9, y: y + offset, width: 5, height: 1 });
          continue;
        }
        const half = brush.context.measureText(number).width / 2;
        const middle = clamp(x + offset, axesRight + half, x + width + MARGIN - half);
        // A long number at either end moves inwards, if it then leaves room for the next.
        if (Math.abs(middle - x - offset) > Math.max(0, step * this.cell - room)) continue;
        brush.text(number, middle, numbersMiddle, "center");
        if (step > 1) brush.fill("muted", { x: x + offset, y: y - 9, width: 1, height: 5 });
      }
    });
  }

  /**
   * @param {Area} cells
   * @param {Block} visible
   * @param {Frame} frame
   */
  #drawPieces({ x, y }, [top, left, rows, cols], { marks = [], overlays = [] }) {
    const { cell } = this;
    const [, , boardRows, boardCols] = this.#replay.board;
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        const sprite = this.#tiles.at(top + row, left + col);
        if (sprite > 0) this.#brush.sprite(sprite, x + col * cell, y + row * cell, cell);
      }
    }
    /** @type {(row: number, col: number) => boolean} */
    const isInView = (row, col) =>
      row > top - 1 && row < top + rows && col > left - 1 && col < left + cols;
    for (const [row, col] of marks) {
      // A cell beyond a wall is marked on that wall.
      const [onRow, onCol] = [clamp(row, 0, boardRows - 1), clamp(col, 0, boardCols - 1)];
      if (!isInView(onRow, onCol)) continue;
      const [down, height] = markSpan(onRow - top, row - onRow, cell);
      const [across, width] = markSpan(onCol - left, col - onCol, cell);
      const area = { x: x + across, y: y + down, width, height };
      this.#brush.outline("mark", clamp(cell / 12, 3, 6), area);
    }
    for (const [row, col, sprite, cells] of overlays.filter(([row, col]) => isInView(row, col))) {
      const size = cells < 1 ? clamp(cells * cell, 14, 2 * MARGIN) : cell;
      const [across, down] = [col - left, row - top].map((at) => (at + 0.5) * cell - size / 2);
      this.#brush.sprite(sprite, x + across, y + down, size);
    }
  }

  /**
   * What the problem calls a row (axis 0) or a column (axis 1).
   * @param {number} axis
   * @param {number} index
   */
  #number(axis, index) {
    const [first, step] = axis === 0 ? this.#replay.rowNumbers : this.#replay.colNumbers;
    return String(first + step * index);
  }
}

/**
 * Where a mark starts along one axis, and its length.
 * @param {number} index Of the nearest cell on the board, among those in view.
 * @param {number} beyond Negative or positive if the mark is before or after the board.
 * @param {number} cell
 */
function markSpan(index, beyond, cell) {
  const depth = MARGIN - 4;
  if (beyond === 0) return [index * cell, cell];
  return [beyond < 0 ? -depth : (index + 1) * cell, depth];
}
