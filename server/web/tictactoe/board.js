// The board: a button a cell, one stop for Tab, and arrow keys between them.
import { ARROW_KEYS, byId, fill, icon, make } from '../shared/dom.js';
import { markOf, playerOf } from './game.js';
import { tap } from './play.js';

/** @typedef {{ text: string, value: string, best: boolean }} Hint */

const MOST_ROOMY_CELLS = 8;
const grid = byId('tictactoe-board');

/** @type {(width: number, height: number) => HTMLElement[]} */
function buildCells(width, height) {
  grid.style.setProperty('--columns', String(width));
  grid.style.setProperty('--rows', String(height));
  grid.classList.toggle('dense', Math.max(width, height) > MOST_ROOMY_CELLS);
  const cells = Array.from({ length: width * height }, (_, i) => {
    const button = make('button', { tabIndex: i === 0 ? 0 : -1 });
    button.onclick = () => tap(i % width, Math.floor(i / width));
    button.onfocus = () => cells.forEach((cell, j) => (cell.tabIndex = j === i ? 0 : -1));
    button.onkeydown = (event) => {
      const arrow = ARROW_KEYS[event.key];
      if (!arrow || event.altKey || event.metaKey) return;
      event.preventDefault();
      const column = (i % width) + arrow[0];
      if (column >= 0 && column < width) cells[i + arrow[0] + arrow[1] * width]?.focus();
    };
    return button;
  });
  return cells;
}

/** @param {Hint} hint */
const hintElement = ({ text, value, best }) =>
  make('span', { className: `hint ${value}` }, best ? icon('star') : '', make('span', {}, text));

/**
 * The marks come from the state, so that every move shows at once, with or without a reply.
 * @param {import('./game.js').Game} game
 * @param {import('./game.js').Verdict | undefined} verdict
 * @param {Map<number, Hint>} hints by cell
 */
export function showBoard({ width, height, position, round, tried }, verdict, hints) {
  fill(grid, [width, height], () => buildCells(width, height));
  grid.querySelectorAll('button').forEach((button, i) => {
    const cell = i + 1;
    const playedIn = position.indexOf(cell) + 1;
    const mark = playedIn ? markOf(playerOf(playedIn)) : '';
    const hint = hints.get(cell);
    const winning = verdict?.line.includes(cell) ?? false;
    fill(button, [mark, hint?.text, hint?.best], () => [
      make('small', {}, String(cell)),
      hint ? ' ' : '',
      mark ? icon(mark.toLowerCase()) : hint ? hintElement(hint) : '',
    ]);
    button.dataset.mark = mark;
    button.classList.toggle('winning', winning);
    button.classList.toggle('last', playedIn > 0 && playedIn === position.length);
    button.classList.toggle('tried', tried.length > 0 && playedIn > round);
    button.ariaDisabled = String(Boolean(mark) || verdict?.next === null);
    const remark = winning ? ', winning line' : hint?.best ? ', best' : '';
    button.ariaLabel = `Cell ${cell}, ${mark || hint?.text || 'empty'}${remark}`;
  });
}
