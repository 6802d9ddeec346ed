// One step's candidate moves, in words: what the loupe shows, for every reader.
import { byId, fill, make, setText } from '../shared/dom.js';
import { grouped } from '../shared/words.js';
import { storyOf } from './rules.js';

/**
 * @typedef {import('./squares.js').Square & { visited: boolean, keys: number[] }} Candidate
 * @typedef {object} Moves the reply of `/knight/{n}/moves`
 * @property {number} n
 * @property {number} square
 * @property {number} x
 * @property {number} y
 * @property {Candidate[]} moves
 * @property {number | null} next
 * @property {string[]} rule its keys, in the order in which they decide
 */

/** @type {Record<string, ((value: number) => string) | undefined>} Other keys go by their names. */
const SHORT_FORMS = {
  euclidean: (value) => `√${value} out`,
  taxicab: (value) => `${value} out`,
  chebyshev: (value) => `ring ${value}`,
  prime: (value) => (value ? 'not prime' : 'prime'),
  divisors: (value) => `${value} divisors`,
  neighbours: (value) => `sees ${value}`,
};

/** @param {Moves} moves */
function candidatesOf({ moves, next, rule }) {
  const key = rule[0].replace(/^-|:.*/g, '');
  return moves.map(({ square, visited, keys }) => {
    const kind = square === next ? 'chosen' : visited ? 'visited' : 'free';
    const number = make(visited ? 's' : 'b', {}, String(square));
    const shown =
      visited || key === 'number' ? kind : (SHORT_FORMS[key]?.(keys[0]) ?? `${key} ${keys[0]}`);
    return make('li', { className: kind }, number, ` ${shown}`);
  });
}

/**
 * @param {import('./squares.js').Square | undefined} here
 * @param {Moves | undefined} moves from there, once they have arrived
 * @param {boolean} playing
 */
export function showStep(here, moves, playing) {
  setText(byId('knight-step-title'), here?.n ? `Step ${grouped(here.n)}` : 'Step');
  const story = byId('knight-step-story');
  story.ariaLive = playing ? 'off' : 'polite';
  setText(story, moves ? storyOf(moves) : here ? `On square ${here.square}.` : '');
  fill(byId('knight-candidates'), [moves], () => (moves ? candidatesOf(moves) : []));
}
