// The knight's state, the calls that describe its walk, and the reading of their replies.
import { Store } from '../shared/address.js';
import { fileName } from '../shared/export.js';
import { theme } from '../shared/screen.js';
import { wholeNumber } from '../shared/words.js';
import { Squares } from './squares.js';

/**
 * @typedef {import('../shared/api.js').Call} Call
 * @typedef {object} Walk
 * @property {import('./squares.js').Square[]} path the steps that can be played
 * @property {boolean} long whether more steps follow, within the limit
 * @property {number} reach the longest side of any of its leaps
 * @property {Squares} squares
 * @typedef {{ steps: number, trapped: boolean, last: number, highest: number,
 *   lowest_unvisited: number | null }} Summary
 */

/** What chooses a walk, as the API names it. */
const WALK = {
  piece: 'knight',
  board: 'spiral',
  start: '',
  rule: 'lowest',
  radius: '',
  visits: '1',
  trap: 'stop',
  base: '1',
};

export const store = new Store('knight', { ...WALK, limit: '', show: '', step: '', camera: '' });

const MOST_STEPS_PLAYED = 100_000;
const MOST_STEPS_LISTED = 1_000_000;

/** @type {Record<string, { ending: string, most: number }>} */
export const FORMATS = {
  svg: { ending: 'svg', most: MOST_STEPS_PLAYED },
  png: { ending: 'png', most: Infinity },
  csv: { ending: 'csv', most: MOST_STEPS_LISTED },
  bfile: { ending: 'txt', most: MOST_STEPS_LISTED },
};

/** A link may group a number's digits, which the API does not take. */
const plain = (/** @type {string} */ text) => wholeNumber(text) ?? text;

const walkQuery = () => ({ ...store.given(Object.keys(WALK)), start: plain(store.state.start) });

/** @returns {Call} */
export function pathCall() {
  const limit = wholeNumber(store.state.limit) || Infinity;
  const { board, base, radius } = store.given(['board', 'base', 'radius']);
  const limited = limit <= MOST_STEPS_PLAYED;
  return {
    path: 'knight',
    query: { ...walkQuery(), format: 'csv', count: limited ? limit : '' },
    /** @returns {Promise<Walk>} */
    async read(response) {
      const [, ...rows] = (await response.text()).trim().split('\n');
      const path = rows.map((row) => {
        const [n, square, x, y] = row.split(',').map(Number);
        return { n, square, x, y };
      });
      const reach = path.reduce((most, { x, y }, i) => {
        const from = path[Math.max(0, i - 1)];
        return Math.max(most, Math.abs(x - from.x), Math.abs(y - from.y));
      }, 1);
      const long = !limited && /rel="next"/.test(response.headers.get('Link') ?? '');
      return { path, long, reach, squares: new Squares(path, { board, base, radius }) };
    },
  };
}

/** @type {(walk: Walk | undefined) => Call} */
export const summaryCall = (walk) => ({
  path: 'knight/summary',
  query: { ...walkQuery(), limit: plain(store.state.limit) },
  long: walk?.long,
});

/** @type {(step: number) => Call} */
export const movesCall = (step) => ({
  path: `knight/${step}/moves`,
  query: { ...walkQuery(), explain: 'true' },
});

/**
 * For the walk that the state holds at present, whatever it holds later.
 * @returns {(format: string, steps: number) => Call & { saveAs: string }}
 */
export function fileCalls() {
  const query = walkQuery();
  const { piece, ...others } = { piece: WALK.piece, ...store.given(Object.keys(WALK)) };
  const words = [piece, ...Object.entries(others).flat()].map((word) =>
    word.replace(/(^|,)\s*-/g, '$1minus '),
  );
  return (format, steps) => {
    const count = Math.min(steps, FORMATS[format].most);
    const name = fileName([...words, count < steps ? 'first' : '', count, 'steps']);
    return {
      path: 'knight',
      query: { ...query, format, count },
      saveAs: `${name}.${FORMATS[format].ending}`,
      long: count > MOST_STEPS_LISTED,
    };
  };
}

/** @type {(steps: number) => Call} */
export function pictureCall(steps) {
  const call = fileCalls()('png', steps);
  return { ...call, query: { ...call.query, theme: theme() }, long: true };
}
