// The calls that describe a whole walk, and the reading of their replies.
import { send } from './api.js';
import { Squares } from './knight-squares.js';

/**
 * @typedef {import('./api.js').Call} Call
 * @typedef {import('./api.js').Query} Query
 * @typedef {object} Walk
 * @property {import('./knight-squares.js').Square[]} path the API's first page of steps
 * @property {boolean} long whether the walk goes on after those
 * @property {Squares} squares
 */

/** @type {Record<string, string>} */
const FILE_NAMES = { svg: 'walk.svg', png: 'walk.png', csv: 'walk.csv', bfile: 'walk.txt' };

/** @type {(query: Query) => Call} */
export const pathCall = (query) => ({ path: 'knight', query: { ...query, format: 'csv' } });

/** @type {(query: Query, limit: string) => Call} */
export const summaryCall = (query, limit) => ({
  path: 'knight/summary',
  query: { ...query, limit },
});

/** @type {(query: Query, limit: string, format: string) => Call & { saveAs: string }} */
export const fileCall = (query, limit, format) => ({
  path: 'knight',
  query: { ...query, format, count: format === 'png' ? limit : '' },
  saveAs: FILE_NAMES[format],
});

/** @type {(query: Query, signal: AbortSignal) => Promise<Walk>} */
export const getWalk = (query, signal) =>
  send(pathCall(query), signal, async (response) => {
    const [, ...rows] = (await response.text()).trim().split('\n');
    const path = rows.map((row) => {
      const [n, square, x, y] = row.split(',').map(Number);
      return { n, square, x, y };
    });
    const long = /rel="next"/.test(response.headers.get('Link') ?? '');
    return { path, long, squares: new Squares(path, query.board?.toString()) };
  });

/**
 * @param {{ steps: number, trapped: boolean, last: number, highest: number,
 *   lowest_unvisited: number }} summary
 */
export const figuresOf = (summary) => ({
  [summary.trapped ? 'Trapped at step' : 'Still free at step']: summary.steps,
  'On square': summary.last,
  'Highest square': summary.highest,
  'Lowest missed': summary.lowest_unvisited,
});
