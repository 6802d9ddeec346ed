// Dragging, pinching, the wheel and the keyboard, as moves of a camera.
import { ARROW_KEYS } from './dom.js';
import { panned, zoomed } from './knight-camera.js';

/** @typedef {import('./knight-camera.js').Camera} Camera */
/** @typedef {import('./knight-camera.js').Point} Point */

export const ZOOM_STEP = 1.6;
const PAN_STEP = 0.12;
/** @type {Record<string, number | undefined>} */
const ZOOM_KEYS = { '+': ZOOM_STEP, '=': ZOOM_STEP, '-': 1 / ZOOM_STEP };

/**
 * @param {HTMLCanvasElement} canvas
 * @param {(change: (camera: Camera) => Camera) => void} move
 */
export function watchGestures(canvas, move) {
  /** @type {Map<number, Point>} */
  const pointers = new Map();

  /** @param {MouseEvent} event */
  function placeOf({ clientX, clientY }) {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const side = Math.min(width, height);
    return { x: (clientX - left - width / 2) / side, y: (clientY - top - height / 2) / side };
  }

  canvas.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, placeOf(event));
  });
  canvas.addEventListener('lostpointercapture', (event) => pointers.delete(event.pointerId));
  canvas.addEventListener('pointermove', (event) => {
    const from = pointers.get(event.pointerId);
    if (!from) return;
    const to = placeOf(event);
    pointers.set(event.pointerId, to);
    const other = [...pointers.values()].find((place) => place !== to);
    if (!other) return move((camera) => panned(camera, from.x - to.x, from.y - to.y));
    const [before, after] = [from, to].map(({ x, y }) => Math.hypot(x - other.x, y - other.y));
    if (before > 0 && after > 0) move((camera) => zoomed(camera, after / before, other));
  });

  canvas.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      move((camera) => zoomed(camera, Math.exp(-pixels / 400), placeOf(event)));
    },
    { passive: false },
  );

  canvas.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [arrow, factor] = [ARROW_KEYS[event.key], ZOOM_KEYS[event.key]];
    if (arrow) move((camera) => panned(camera, arrow[0] * PAN_STEP, arrow[1] * PAN_STEP));
    if (factor) move((camera) => zoomed(camera, factor));
    if (arrow || factor) event.preventDefault();
  });
}
