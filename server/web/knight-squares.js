// The numbers on the board's squares. Those of the walk come with its path. For the rest,
// `/knight/1/moves` lists the squares any four leaps away from any start, so a square whose
// number is known tells the numbers of up to 32 others, on either board and however far out.
import { getJson } from './api.js';

/**
 * @typedef {import('./knight-camera.js').Point} Point
 * @typedef {Point & { square: number, n?: number }} Square `n` is its step, if it has one
 */

// The API's limits on `piece` and `start`.
const MOST_LEAPS = 4;
const LONGEST_LEAP = 200;
const HIGHEST_START = 1e9;

/** @param {Point} point */
const keyOf = ({ x, y }) => `${x},${y}`;

/**
 * @param {Point} start
 * @param {Point[]} targets
 * @returns {[string, Point[]][]} the leaps that reach the most targets, each with its targets
 */
function bestLeaps(start, targets) {
  /** @type {Map<string, Point[]>} */
  const reached = new Map();
  for (const target of targets) {
    const sides = [target.x - start.x, target.y - start.y].map(Math.abs).sort((a, b) => a - b);
    if (sides[1] > LONGEST_LEAP) continue;
    reached.set(sides.join(), [...(reached.get(sides.join()) ?? []), target]);
  }
  return [...reached].sort((a, b) => b[1].length - a[1].length).slice(0, MOST_LEAPS);
}

export class Squares {
  /** @type {Map<string, Square | null>} */
  #known = new Map();
  #board;

  /**
   * @param {Square[]} path
   * @param {string | undefined} board
   */
  constructor(path, board) {
    this.#board = board;
    this.#learn(path);
  }

  /**
   * @param {Point} point
   * @returns {Square | null | undefined} null off the board, undefined until it is looked up
   */
  at(point) {
    return this.#known.get(keyOf(point));
  }

  /**
   * Looks up as many of the points as one call can.
   * @param {Point[]} unknown
   * @param {AbortSignal} signal
   * @returns {Promise<boolean>} false if none is within reach
   */
  async lookUp(unknown, signal) {
    const start = this.#startNear(unknown[unknown.length >> 1]);
    const leaps = start ? bestLeaps(start, unknown) : [];
    if (!start || leaps.length === 0) return false;
    const piece = leaps.map(([leap]) => leap).join('+');
    const query = { piece, board: this.#board, start: start.square };
    this.#learn((await getJson({ path: 'knight/1/moves', query }, signal)).moves);
    for (const target of leaps.flatMap(([, targets]) => targets)) {
      if (!this.at(target)) this.#known.set(keyOf(target), null);
    }
    return true;
  }

  /** @param {Square[]} squares */
  #learn(squares) {
    for (const square of squares) if (!this.at(square)) this.#known.set(keyOf(square), square);
  }

  /** @param {Point} point */
  #startNear({ x, y }) {
    let [nearest, least] = [/** @type {Square | null} */ (null), Infinity];
    for (const square of this.#known.values()) {
      if (!square || square.square > HIGHEST_START) continue;
      const distance = Math.max(Math.abs(square.x - x), Math.abs(square.y - y));
      if (distance < least) [nearest, least] = [square, distance];
    }
    return nearest;
  }
}
