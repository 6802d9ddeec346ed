// Dragging, pinching, the wheel and the keyboard, as moves of a camera. One finger, and the wheel
// until the board has been clicked, are left to scroll the page.
import { ARROW_KEYS } from '../shared/dom.js';
import { panned, zoomed } from './camera.js';

/** @typedef {import('./camera.js').Camera} Camera */
/** @typedef {import('./camera.js').Point} Point */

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
    if (!other && event.pointerType === 'touch') return;
    if (!other) return move((camera) => panned(camera, from.x - to.x, from.y - to.y));
    // Each finger moves the point between the two by half as much.
    const middle = { x: (from.x + other.x) / 2, y: (from.y + other.y) / 2 };
    const [before, after] = [from, to].map(({ x, y }) => Math.hypot(x - other.x, y - other.y));
    if (before === 0 || after === 0) return;
    move((camera) =>
      panned(zoomed(camera, after / before, middle), (from.x - to.x) / 2, (from.y - to.y) / 2),
    );
  });
  canvas.addEventListener(
    'touchmove',
    (event) => event.targetTouches.length > 1 && event.cancelable && event.preventDefault(),
    { passive: false },
  );

  canvas.addEventListener(
    'wheel',
    (event) => {
      // A trackpad's pinch arrives as the wheel with Ctrl.
      if (!event.ctrlKey && document.activeElement !== canvas) return;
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
