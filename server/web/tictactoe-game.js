// A game as the API takes it, and the API's replies.

/**
 * @typedef {'win' | 'draw' | 'loss'} Value
 * @typedef {{ cell: number, value: Value, plies: number | null }} Option
 * @typedef {{ round: number, cell: number, before: Value, after: Value }} Mistake
 * @typedef {{ best: number[], options: Option[] }} Analysis
 * @typedef {object} Verdict
 * @property {'win' | 'draw' | 'ongoing'} result
 * @property {1 | 2 | null} winner
 * @property {number | null} round
 * @property {number[]} line
 * @property {1 | 2 | null} next
 * @property {string[]} board
 * @property {number} ignored
 * @typedef {import('./api.js').Query} Query
 * @typedef {import('./api.js').Call} Call
 */

/** The API's limit on analysis. */
export const MOST_CELLS_ANALYSED = 25;

/** @param {number | null} player */
export const markOf = (player) => (player === 1 ? 'X' : 'O');

/** @param {Verdict} verdict */
export const canAnalyse = ({ board }) => board.join('').length <= MOST_CELLS_ANALYSED;

/** @type {(size: Query, moves: number[] | string) => Call} */
export const verdictCall = (size, moves) => ({
  path: 'tictactoe',
  query: { ...size, moves: String(moves) },
});

/** @type {(size: Query, moves: number[], more?: Query) => Call} */
export const analysisCall = (size, moves, more = {}) => ({
  path: 'tictactoe/analysis',
  query: { ...size, moves: String(moves), ...more },
});

/**
 * The moves that count in a list which the service has accepted.
 * @param {string} text
 * @param {Verdict} verdict
 */
export function movesIn(text, { board, ignored }) {
  const counted = board.join('').replaceAll('.', '').length;
  const numbers = text.match(/\d[\d.e+]*/gi) ?? [];
  // Where the service saw more moves than there are numbers, it read each digit as one.
  const moves = numbers.length === counted + ignored ? numbers : (text.match(/[1-9]/g) ?? []);
  return moves.slice(0, counted).map(Number);
}

/** @param {Verdict} verdict */
export function verdictText({ result, winner, round, next }) {
  if (result === 'win') return `${markOf(winner)} wins in round ${round}`;
  return result === 'draw' ? 'A draw' : `${markOf(next)} to move`;
}
