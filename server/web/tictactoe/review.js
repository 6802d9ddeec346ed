// The mistakes of a finished game.
import { byId, fill, make } from '../shared/dom.js';
import { ask } from '../shared/replies.js';
import { Wait } from '../shared/wait.js';
import { markOf, playerOf } from './game.js';
import { lookAt } from './play.js';

/**
 * @typedef {import('./game.js').Value} Value
 * @typedef {{ round: number, cell: number, before: Value, after: Value, better?: number[] }} Mistake
 */

const MOST_BETTER_CELLS_NAMED = 4;
const wait = new Wait(byId('tictactoe-review-wait'));
const alternatives = new Intl.ListFormat('en-GB', { type: 'disjunction' });

/** @param {Mistake} mistake */
function itemOf({ round, cell, before, after, better = [] }) {
  const cells = alternatives.format(better.slice(0, MOST_BETTER_CELLS_NAMED).map(String));
  const button = make(
    'button',
    { onclick: () => lookAt(round - 1, { hints: 'on' }) },
    make('b', {}, `Round ${round}`),
    ` ${markOf(playerOf(round))} on ${cell} turned a ${before} into a ${after}.`,
    cells && ` Better: ${cells}.`,
  );
  return make('li', {}, button);
}

/** @param {import('../shared/api.js').Call | undefined} call none hides the review */
export function showReview(call) {
  const outcome = call && ask(call);
  /** @type {Mistake[] | undefined} */
  const mistakes = outcome?.reply?.mistakes;
  byId('tictactoe-review').hidden = !call;
  wait.show('Looking through the game…', outcome);
  fill(byId('tictactoe-mistakes'), [mistakes], () =>
    mistakes?.length === 0
      ? [make('li', {}, 'None: both sides played perfectly.')]
      : (mistakes ?? []).map(itemOf),
  );
}
