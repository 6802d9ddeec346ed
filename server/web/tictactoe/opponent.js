// Who plays against the user, and the call for their move.
import { callAbout, playerOf, sizeOf, store } from './game.js';

/** @type {Record<string, number>} The API's `level` for each opponent. */
const LEVELS = { friend: 0, easy: 1, fair: 2, strong: 3, perfect: 4, master: 5 };
const MOST_CELLS_OF_A_SMALL_BOARD = 25;

const newSeed = () => Math.floor(Math.random() * 1000);
let seed = newSeed();

/** Makes the next game differ from the last. */
export function reseed() {
  seed = newSeed();
}

/**
 * A link to a large board that names no opponent shows a game between friends, which the service
 * must not join.
 * @param {import('../shared/address.js').State} state
 */
export function unnamedOpponent(state) {
  const { width, height } = sizeOf(state);
  return width * height > MOST_CELLS_OF_A_SMALL_BOARD ? 'friend' : 'fair';
}

export function opponent() {
  const named = store.state.opponent.trim().toLowerCase();
  return Object.hasOwn(LEVELS, named) ? named : unnamedOpponent(store.state);
}

export const ownMark = () => (store.state.you.trim().toLowerCase() === 'o' ? 'o' : 'x');

/** @param {number} round */
export const servicePlays = (round) =>
  opponent() !== 'friend' && playerOf(round) === (ownMark() === 'x' ? 2 : 1);

/** @param {number[]} position */
export const moveCall = (position) =>
  callAbout('tictactoe/move', position, { level: LEVELS[opponent()], seed });
