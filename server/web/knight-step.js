// One step's candidate moves, in words: what the loupe shows, for every reader.
import { getJson } from './api.js';
import { byId, grouped, make } from './dom.js';
import { Latest, pause, reportIn } from './latest.js';

/**
 * @typedef {object} Moves the reply of `/knight/{n}/moves`
 * @property {number} n
 * @property {number} square
 * @property {number} x
 * @property {number} y
 * @property {{ square: number, x: number, y: number, visited: boolean }[]} moves
 * @property {number | null} next
 */

/** Playing passes steps far faster than anyone reads them. */
const CALL_INTERVAL_MS = 90;

/** @type {(query: import('./api.js').Query, n: number) => import('./api.js').Call} */
export const movesCall = (query, n) => ({ path: `knight/${n}/moves`, query });

/** @param {Moves} moves */
function render({ n, square, moves, next }) {
  const free = moves.filter(({ visited }) => !visited).length;
  byId('knight-step-title').textContent = `Step ${grouped(n)}`;
  byId('knight-step-story').textContent =
    next === null
      ? `Trapped on square ${square}: every square in reach has been visited.`
      : `From square ${square}, with ${free} of ${moves.length} free, it leaps to ${next}.`;
  const items = moves.map((move) => {
    const kind = move.square === next ? 'chosen' : move.visited ? 'visited' : 'free';
    const number = make(move.visited ? 's' : 'b', {}, String(move.square));
    return make('li', { className: kind }, number, ` ${kind}`);
  });
  byId('knight-candidates').replaceChildren(...items);
}

export class StepDetails {
  /** @type {Moves | null} */
  moves = null;
  #wanted = 1;
  #calls = new Latest(reportIn(byId('knight-step-problem')));
  #onArrival;

  /** @param {() => void} onArrival */
  constructor(onArrival) {
    this.#onArrival = onArrival;
  }

  /**
   * Catches up with a step, by one call at a time.
   * @param {import('./api.js').Query} query the same until `clear`
   * @param {number} step
   */
  follow(query, step) {
    this.#wanted = step;
    if (this.#calls.running) return;
    this.#calls.run(async (signal) => {
      while (this.moves?.n !== this.#wanted) {
        const moves = await getJson(movesCall(query, this.#wanted), signal);
        render((this.moves = moves));
        this.#onArrival();
        await pause(CALL_INTERVAL_MS, signal);
      }
    });
  }

  clear() {
    this.#calls.cancel();
    this.moves = null;
    byId('knight-step-title').textContent = 'Step';
    byId('knight-step-story').replaceChildren();
    byId('knight-candidates').replaceChildren();
  }
}
