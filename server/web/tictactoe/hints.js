// Hints: the exact value of every cell where the board is solved, and else the service's own move.
import { callAbout, isSolved } from './game.js';

/**
 * @typedef {{ cell: number, value: import('./game.js').Value | null, plies: number | null }} Option
 * @typedef {{ best: number[], options: Option[] }} Analysis
 */

/** @param {number[]} position */
export const hintsCall = (position) =>
  callAbout(isSolved() ? 'tictactoe/analysis' : 'tictactoe/move', position);

/** @param {Option} option */
const textOf = ({ value, plies }) =>
  value === null ? 'suggested' : plies === null ? value : `${value} in ${plies}`;

/**
 * @param {Analysis | Option | undefined} reply
 * @returns {{ hints: Map<number, import('./board.js').Hint>, key: string }}
 */
export function hintsOf(reply) {
  if (!reply) return { hints: new Map(), key: '' };
  const { best, options } = 'options' in reply ? reply : { best: [reply.cell], options: [reply] };
  const allEqual = 'options' in reply && best.length === options.length;
  const hints = new Map(
    options.map((option) => [
      option.cell,
      {
        text: textOf(option),
        value: option.value ?? '',
        best: !allEqual && best.includes(option.cell),
      },
    ]),
  );
  if ('options' in reply) {
    return {
      hints,
      key: 'Hints are for the player to move, count both sides’ moves, and star the best.',
    };
  }
  const within = reply.plies === null ? '' : ` within ${reply.plies} moves of both sides`;
  const proof = reply.value ? ` It has proved a ${reply.value}${within}.` : '';
  return { hints, key: `The star is the move that the service would make.${proof}` };
}
