// The board and its loupe: where the camera looks, and when to draw.
import { byId, find } from './dom.js';
import { cameraText, framing, parseCamera, toward, zoomed } from './knight-camera.js';
import { draw } from './knight-draw.js';
import { watchGestures, ZOOM_STEP } from './knight-gestures.js';
import { Latest, reportIn } from './latest.js';

/** @typedef {import('./knight-camera.js').Camera} Camera */

const GLIDE_MS = 110;
const CLOSE_UP_SQUARE_PX = 52;
const stillness = matchMedia('(prefers-reduced-motion: reduce)');

/** @param {import('./knight-step.js').Moves} moves */
const surroundings = (moves) => framing([moves, ...moves.moves], 0.5);

export class Stage {
  #canvas = find('#knight-canvas', HTMLCanvasElement);
  #loupe = find('#knight-loupe', HTMLCanvasElement);
  #lookUps = new Latest(reportIn(byId('knight-squares-problem')));
  /** @type {import('./knight-draw.js').Scene | null} Its `moves` may be of an earlier step. */
  #scene = null;
  /** @type {'whole' | 'close' | Camera} The first two follow the walk. */
  #aim = 'whole';
  /** @type {Camera | null} */
  #camera = null;
  #drawPending = false;

  /** @param {() => void} onAim called when the user moves the camera */
  constructor(onAim) {
    /** @param {'whole' | 'close' | Camera} aim */
    const aimAt = (aim) => {
      this.#setAim(aim);
      onAim();
    };
    /** @param {number} factor */
    const zoom = (factor) => this.#scene && aimAt(zoomed(this.#target(this.#scene), factor));
    watchGestures(this.#canvas, (change) => {
      if (this.#camera) aimAt((this.#camera = change(this.#camera)));
    });
    byId('knight-zoom-in').onclick = () => zoom(ZOOM_STEP);
    byId('knight-zoom-out').onclick = () => zoom(1 / ZOOM_STEP);
    byId('knight-whole').onclick = () => aimAt('whole');
    byId('knight-close').onclick = () => aimAt('close');
    new ResizeObserver(() => this.#redraw()).observe(this.#canvas);
    matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => this.#redraw());
  }

  /** The camera as the address holds it: empty for the whole walk. */
  get aim() {
    if (typeof this.#aim === 'object') return cameraText(this.#aim);
    return this.#aim === 'close' ? 'close' : '';
  }

  set aim(text) {
    this.#setAim(text === 'close' ? text : (parseCamera(text) ?? 'whole'));
  }

  /** @param {import('./knight-draw.js').Scene} scene */
  show(scene) {
    this.#scene = scene;
    this.#redraw();
  }

  clear() {
    this.#scene = this.#camera = null;
    this.#lookUps.cancel();
    this.#canvas.width = this.#loupe.width = 0;
  }

  /** @param {'whole' | 'close' | Camera} aim */
  #setAim(aim) {
    this.#aim = aim;
    byId('knight-whole').setAttribute('aria-pressed', String(aim === 'whole'));
    byId('knight-close').setAttribute('aria-pressed', String(aim === 'close'));
    this.#redraw();
  }

  /** @type {(scene: import('./knight-draw.js').Scene) => Camera} */
  #target({ path, step, moves }) {
    if (this.#aim === 'whole') return framing(path.slice(0, step), 2.5);
    if (this.#aim !== 'close') return this.#aim;
    const side = Math.min(this.#canvas.clientWidth, this.#canvas.clientHeight);
    const reach = moves ? surroundings(moves).span + 1 : 0;
    return { ...path[step - 1], span: Math.max(side / CLOSE_UP_SQUARE_PX, reach, 1) };
  }

  #redraw() {
    if (this.#drawPending) return;
    this.#drawPending = true;
    const asked = performance.now();
    requestAnimationFrame(() => {
      this.#drawPending = false;
      if (this.#scene) this.#paint(this.#scene, Math.max(16, performance.now() - asked));
    });
  }

  /**
   * @param {import('./knight-draw.js').Scene} scene
   * @param {number} elapsed milliseconds since the last frame
   */
  #paint(scene, elapsed) {
    const target = this.#target(scene);
    const from = stillness.matches ? target : (this.#camera ?? target);
    this.#camera = toward(from, target, 1 - Math.exp(-elapsed / GLIDE_MS));
    if (this.#camera !== target) this.#redraw();

    const { moves, squares } = scene;
    const current = { ...scene, moves: moves?.n === scene.step ? moves : null };
    let unknown = draw(this.#canvas, this.#camera, current, { loupe: false });
    if (moves) {
      const around = surroundings(moves);
      const more = draw(this.#loupe, around, { ...scene, step: moves.n }, { loupe: true });
      if (more.length > 0) unknown = more;
    }
    if (unknown.length === 0 || this.#lookUps.running) return;
    this.#lookUps.run(async (signal) => {
      if (await squares.lookUp(unknown, signal)) this.#redraw();
    });
  }
}
