// What stands around the board: whose turn it is, the round, and what this board allows.
import { byId, find, icon } from './dom.js';
import { markOf, MOST_CELLS_ANALYSED, verdictText } from './tictactoe-game.js';

/**
 * @param {import('./tictactoe-game.js').Verdict | null} verdict
 * @param {string} ending
 */
export function showStatus(verdict, ending = '') {
  const player = verdict?.winner ?? verdict?.next;
  const status = byId('tictactoe-status');
  status.dataset.mark = player ? markOf(player) : '';
  status.replaceChildren(
    player ? icon(markOf(player).toLowerCase()) : '',
    verdict ? verdictText(verdict) + ending : '',
  );
}

/**
 * @param {number} round
 * @param {number} rounds
 */
export function showRound(round, rounds) {
  const slider = find('#tictactoe-round', HTMLInputElement);
  slider.max = String(rounds);
  slider.value = String(round);
  byId('tictactoe-rounds').textContent = `${round} of ${rounds}`;
}

/** @param {boolean} allowed */
export function allowAnalysis(allowed) {
  find('#tictactoe-hints', HTMLInputElement).disabled = !allowed;
  find('#tictactoe-players fieldset', HTMLFieldSetElement).disabled = !allowed;
  byId('tictactoe-limit').textContent = allowed
    ? ''
    : `The service plays and hints on up to ${MOST_CELLS_ANALYSED} cells. Here, play a friend.`;
}
