// The game that the state holds, and the calls about it.
//
// `moves` is the game. `round` looks back at it, and while it is given the opponent waits. `try`
// holds other moves that are played on from that round, so trying them never changes the game.
import { Store } from '../shared/address.js';
import { peek } from '../shared/replies.js';
import { placeWithin, wholeNumber } from '../shared/words.js';

/**
 * @typedef {import('../shared/api.js').Call} Call
 * @typedef {'win' | 'draw' | 'loss'} Value
 * @typedef {{ width: number, height: number, k: number, exact: boolean, first: string,
 *   moves: number[] | null }} Echo a game as the service has read it
 * @typedef {object} Verdict
 * @property {'win' | 'draw' | 'ongoing'} result
 * @property {1 | 2 | null} winner
 * @property {number | null} round
 * @property {number[]} line
 * @property {1 | 2 | null} next
 * @property {string[]} board
 * @property {number} ignored
 * @typedef {object} Game
 * @property {number} width 0 where a link's size is no size
 * @property {number} height
 * @property {boolean} plain whether `moves` is a list of cells, and needs no reading by the service
 * @property {number[]} listed the game's moves, as the state has them
 * @property {number[]} moves less any that the service has found to come after a win
 * @property {number} round
 * @property {number[]} tried
 * @property {number[]} laid the moves up to the round, and then those tried
 * @property {number[]} position less any after a win: the marks on the board
 * @property {boolean} live whether play goes on from the position
 */

export const BOARD = { width: '3', height: '3', k: '', exact: '' };

export const store = new Store('tictactoe', {
  ...BOARD,
  opponent: '',
  you: 'x',
  hints: '',
  moves: '',
  round: '',
  try: '',
});

const LONGEST_SIDE = 20;

/** @param {string} text */
function sideOf(text) {
  const side = wholeNumber(text) ?? 0;
  return side <= LONGEST_SIDE ? side : 0;
}

/** @type {(state: import('../shared/address.js').State) => { width: number, height: number }} */
export const sizeOf = ({ width, height }) => ({
  width: sideOf(width || BOARD.width),
  height: sideOf(height || BOARD.height),
});

/** The API's limit for analysis that is sure to answer, and for perfect play. */
export function isSolved(state = store.state) {
  const { width, height } = sizeOf(state);
  return width * height <= (state.exact === 'true' ? 16 : 25);
}

/** @type {(path: string, moves: number[] | string, more?: import('../shared/api.js').Query) => Call} */
export const callAbout = (path, moves, more = {}) => ({
  path,
  query: { ...store.given(Object.keys(BOARD)), moves: String(moves), ...more },
});

/** @param {number[]} moves */
export const verdictCall = (moves) => callAbout('tictactoe', moves);

/**
 * A keyboard that types full-width digits types its commas and brackets so too.
 * @param {string} text a list of moves in any form, which the service reads and echoes
 */
export const readingCall = (text) =>
  callAbout('tictactoe', text.normalize('NFKC'), { echo: 'true' });

/**
 * @param {string} text
 * @param {number} cells on the board
 * @returns {number[] | undefined} if the text is as the page writes it
 */
function cellsIn(text, cells) {
  const list = text ? text.split(',').map(Number) : [];
  const onBoard = list.every((cell) => Number.isInteger(cell) && cell >= 1 && cell <= cells);
  return onBoard && String([...new Set(list)]) === text ? list : undefined;
}

/** Quick taps can run on past a win. So can a game whose rules have changed under it. */
function untilWon(/** @type {number[]} */ moves) {
  return moves.slice(0, moves.length - (peek(verdictCall(moves))?.reply?.ignored ?? 0));
}

/** @returns {Game} */
export function currentGame() {
  const { state } = store;
  const { width, height } = sizeOf(state);
  const listed = cellsIn(state.moves, width * height);
  const moves = untilWon(listed ?? []);
  const round = placeWithin(state.round, 0, moves.length);
  const played = moves.slice(0, round);
  const laid = (state.try && cellsIn(String([...played, state.try]), width * height)) || played;
  const position = untilWon(laid);
  const tried = position.slice(round);
  const live = tried.length > 0 || state.round === '';
  const plain = listed !== undefined;
  return { width, height, plain, listed: listed ?? [], moves, round, laid, tried, position, live };
}

/**
 * The same rows and columns on a board of another size.
 * @param {number[]} cells
 * @param {number} from the old width
 * @param {{ width: number, height: number }} size
 * @returns {number[] | undefined} if they all fit
 */
export function movedTo(cells, from, { width, height }) {
  const places = cells.map((cell) => [(cell - 1) % from, Math.floor((cell - 1) / from)]);
  if (places.some(([column, row]) => column >= width || row >= height)) return undefined;
  return places.map(([column, row]) => row * width + column + 1);
}

/** @param {number | null} player */
export const markOf = (player) => (player === 1 ? 'X' : 'O');

/** @param {number} round */
export const playerOf = (round) => 2 - (round % 2);

/** @param {Verdict} verdict */
export function verdictText({ result, winner, round, next }) {
  if (result === 'win') return `${markOf(winner)} wins in round ${round}`;
  return result === 'draw' ? 'A draw' : `${markOf(next)} to move`;
}
