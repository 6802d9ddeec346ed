// The nine runs of a CJam triple, as the service's judge reports them.
import { byId, icon, make } from './dom.js';

/**
 * @typedef {object} Case
 * @property {string} program
 * @property {string} input
 * @property {string} expected
 * @property {string | null} output
 * @property {boolean | null} ok
 * @property {{ detail: string }} [error]
 * @typedef {{ valid: boolean | null, bytes: number, cases: Case[] }} Judgement
 */

const LONGEST_OUTPUT_SHOWN = 300;

/** @param {boolean | null} ok */
const outcomeOf = (ok) => (ok === null ? 'undecided' : ok ? 'right' : 'wrong');

/** @param {Case} run */
function cellOf({ program, input, output, ok, error }) {
  const third = ['A', 'B', 'C'].find((name) => name !== program && name !== input);
  const goal = program === input ? 'its word' : third;
  const outcome = outcomeOf(ok);
  const heading = {
    right: `Prints ${goal}`,
    wrong: `Should print ${goal}`,
    undecided: 'Undecided',
  };
  const text = error?.detail ?? (output || '(nothing)');
  const shown = text.slice(0, LONGEST_OUTPUT_SHOWN);
  return make(
    'td',
    { className: `${outcome} ${program === input ? 'own' : ''}` },
    make('b', {}, icon(outcome), heading[outcome]),
    make(error ? 'span' : 'samp', {}, shown === text ? text : `${shown}…`),
  );
}

/** @param {Judgement} judgement */
export function showRuns({ valid, cases }) {
  const rows = [0, 3, 6].map((first) => {
    const runs = cases.slice(first, first + 3);
    return make('tr', {}, make('th', { scope: 'row' }, runs[0].program), ...runs.map(cellOf));
  });
  byId('quine-runs').replaceChildren(...rows);
  const right = cases.filter(({ ok }) => ok).length;
  const outcome = outcomeOf(valid);
  const summary = { right: 'Valid', wrong: 'Not valid', undecided: 'Undecided' }[outcome];
  byId('quine-verdict').className = `badge ${outcome}`;
  byId('quine-verdict').replaceChildren(icon(outcome), `${summary}: ${right} of 9 right`);
}

export function clearRuns() {
  byId('quine-runs').replaceChildren();
  byId('quine-verdict').replaceChildren();
}
