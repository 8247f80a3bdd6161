// What a reader can see on a page, judged from pixels and boxes.

globalThis.probe = {
  /** The box around the pixels of a board that have one of the theme's colours, and their count. */
  pixels(colour, board = 0) {
    const canvas = document.querySelectorAll("canvas.board")[board];
    const rgb = parseInt(getComputedStyle(canvas).getPropertyValue(`--${colour}`).slice(1), 16);
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const box = { left: Infinity, top: Infinity, right: 0, bottom: 0, count: 0 };
    for (let at = 0; at < data.length; at += 4) {
      if (((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) !== rgb) continue;
      const [x, y] = [(at / 4) % canvas.width, Math.floor(at / 4 / canvas.width)];
      [box.left, box.top] = [Math.min(box.left, x), Math.min(box.top, y)];
      [box.right, box.bottom] = [Math.max(box.right, x + 1), Math.max(box.bottom, y + 1)];
      box.count += 1;
    }
    return box;
  },

  /** The row and column, from 0, where `colour` is on a whole board of `side` by `side` cells. */
  cell(colour, side, board = 0) {
    const [floor, found] = [probe.pixels("floor", board), probe.pixels(colour, board)];
    const cell = (floor.right - floor.left) / side;
    const middle = [found.top + found.bottom - 2 * floor.top, found.left + found.right - 2 * floor.left];
    return middle.map((twice) => Math.floor(twice / 2 / cell));
  },

  /** Those of the elements that are off the screen, cut off or covered. There must be some. */
  hidden(selector) {
    const elements = [...document.querySelectorAll(selector)];
    if (elements.length === 0) return [`no ${selector}`];
    const isShown = (element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const [x, y] = [(left + right) / 2, (top + bottom) / 2];
      const points = [[left + 2, y], [right - 2, y], [x, top + 2], [x, bottom - 2]];
      return points.every((point) => element.contains(document.elementFromPoint(...point)));
    };
    return elements.filter((element) => !isShown(element)).map((element) => element.outerHTML.slice(0, 80));
  },
};
