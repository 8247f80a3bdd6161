// Draws on a canvas in the page's colours. Lengths are in CSS pixels.

/** @import { Replay } from "./data.js" */

/** @typedef {{x: number, y: number, width: number, height: number}} Area */

export class Brush {
  #replay;
  #style;
  /** @type {Map<string, string>} */
  #colours = new Map();
  /** @type {Map<string, HTMLCanvasElement>} */
  #images = new Map();

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Replay} replay
   */
  constructor(canvas, replay) {
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.#replay = replay;
    this.#style = getComputedStyle(canvas);
  }

  get fontSize() {
    return parseFloat(this.#style.fontSize);
  }

  /**
   * Empties the canvas and gives it a size.
   * @param {number} width
   * @param {number} height
   */
  reset(width, height) {
    const { canvas } = this.context;
    canvas.width = Math.ceil(width * devicePixelRatio);
    canvas.height = Math.ceil(height * devicePixelRatio);
    canvas.style.width = `${canvas.width / devicePixelRatio}px`;
    canvas.style.height = `${canvas.height / devicePixelRatio}px`;
    this.context.scale(devicePixelRatio, devicePixelRatio);
    this.context.font = `${this.fontSize}px ${this.#style.fontFamily}`;
    this.context.textBaseline = "middle";
    const hasThemeChanged = this.colour("floor") !== this.#style.getPropertyValue("--floor");
    if (hasThemeChanged) this.#colours.clear();
    // Each zoom level adds images.
    if (hasThemeChanged || this.#images.size > 200) this.#images.clear();
  }

  /** @param {string} name */
  colour(name) {
    const colour = this.#colours.get(name) ?? this.#style.getPropertyValue(`--${name}`);
    this.#colours.set(name, colour);
    return colour;
  }

  /**
   * @param {string} colour
   * @param {Area} area
   */
  fill(colour, { x, y, width, height }) {
    this.context.fillStyle = this.colour(colour);
    this.context.fillRect(x, y, width, height);
  }

  /**
   * @param {string} colour
   * @param {number} thickness
   * @param {Area} area
   */
  outline(colour, thickness, { x, y, width, height }) {
    Object.assign(this.context, { strokeStyle: this.colour(colour), lineWidth: thickness });
    this.context.lineJoin = "round";
    this.context.strokeRect(x, y, width, height);
  }

  /**
   * @param {string} text
   * @param {number} x
   * @param {number} y
   * @param {CanvasTextAlign} textAlign
   */
  text(text, x, y, textAlign) {
    Object.assign(this.context, { fillStyle: this.colour("muted"), textAlign });
    this.context.fillText(text, x, y);
  }

  /**
   * @param {number} sprite
   * @param {number} x
   * @param {number} y
   * @param {number} size
   */
  sprite(sprite, x, y, size) {
    const key = `${sprite} ${size} ${devicePixelRatio}`;
    const image = this.#images.get(key) ?? this.#drawImage(sprite, size);
    this.#images.set(key, image);
    this.context.drawImage(image, x, y, size, size);
  }

  /**
   * @param {number} sprite
   * @param {number} size
   */
  #drawImage(sprite, size) {
    const image = document.createElement("canvas");
    image.width = image.height = Math.max(1, Math.round(size * devicePixelRatio));
    const context = /** @type {CanvasRenderingContext2D} */ (image.getContext("2d"));
    context.lineCap = context.lineJoin = "round";
    const { detailed, plain } = this.#replay.sprites[sprite];
    const shapes = size >= this.#replay.detailedFrom ? detailed : plain;
    for (const [path, colour, stroke, degrees] of shapes) {
      const centred = new DOMMatrix().scale(image.width / 100).translate(50, 50);
      context.setTransform(centred.rotate(degrees).translate(-50, -50));
      context.fillStyle = context.strokeStyle = this.colour(colour);
      context.lineWidth = stroke ?? 1;
      context[stroke ? "stroke" : "fill"](new Path2D(path));
    }
    return image;
  }
}
