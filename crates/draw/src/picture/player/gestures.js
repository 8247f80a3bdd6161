// Moves and zooms a board by mouse and touch.

/** @import { BoardView } from "./board.js" */

/**
 * Drag to move, or press on the overview. Pinch, double-click or Ctrl and the wheel to zoom.
 * @param {HTMLCanvasElement} canvas
 * @param {BoardView} board
 * @param {{zoomBy: (factor: number) => void, moved: () => void}} player
 */
export function listenForGestures(canvas, board, player) {
  /** @type {Map<number, PointerEvent>} */
  const pointers = new Map();
  let isOnOverview = false;

  /** @param {PointerEvent} event */
  const pressOverview = ({ offsetX, offsetY }) => {
    const cell = board.overview.cellAt(offsetX, offsetY);
    if (!cell) return false;
    board.camera.moveTo(cell);
    player.moved();
    return true;
  };
  /** @type {(a: PointerEvent, b: PointerEvent) => number} */
  const distance = (a, b) => Math.max(1, Math.hypot(a.x - b.x, a.y - b.y));

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    pointers.set(event.pointerId, event);
    canvas.setPointerCapture(event.pointerId);
    isOnOverview = pressOverview(event);
  });
  canvas.addEventListener("pointermove", (event) => {
    const before = pointers.get(event.pointerId);
    if (!before) return;
    pointers.set(event.pointerId, event);
    const other = [...pointers.values()].find((pointer) => pointer !== event);
    if (other) player.zoomBy(distance(event, other) / distance(before, other));
    else if (isOnOverview) pressOverview(event);
    else if (board.isCropped) {
      board.camera.pan((before.y - event.y) / board.cell, (before.x - event.x) / board.cell);
      player.moved();
    }
  });
  canvas.addEventListener("lostpointercapture", (event) => pointers.delete(event.pointerId));
  canvas.addEventListener("dblclick", (event) => player.zoomBy(event.shiftKey ? 0.5 : 2));
  canvas.addEventListener("wheel", (event) => {
    // A pinch on a touchpad also comes as Ctrl and the wheel.
    if (!event.ctrlKey) return;
    event.preventDefault();
    player.zoomBy(event.deltaY < 0 ? 1.1 : 1 / 1.1);
  });
}
