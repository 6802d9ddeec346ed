// The board: a button a cell, one stop for Tab, and arrow keys between them.
import { ARROW_KEYS, byId, icon, make } from './dom.js';

/** @typedef {import('./tictactoe-game.js').Option} Option */

/** @param {Option} option */
const hintText = ({ value, plies }) => (plies === null ? value : `${value} in ${plies}`);

export class Board {
  #grid = byId('tictactoe-board');
  /** @type {HTMLButtonElement[]} */
  #cells = [];
  #width = 0;
  #onPlay;

  /** @param {(cell: number) => void} onPlay */
  constructor(onPlay) {
    this.#onPlay = onPlay;
  }

  /**
   * @param {import('./tictactoe-game.js').Verdict} verdict
   * @param {number | undefined} last the cell of the latest move
   */
  show({ board, line, result }, last) {
    const marks = [...board.join('')];
    if (marks.length !== this.#cells.length || board[0].length !== this.#width) {
      this.#build(board[0].length, board.length);
    }
    this.#grid.classList.toggle('won', result === 'win');
    this.#cells.forEach((button, i) => {
      const mark = marks[i] === '.' ? '' : marks[i];
      const winning = line.includes(i + 1);
      // A mark that stays is left alone, so that only a new one is animated.
      if (!mark || button.dataset.mark !== mark) {
        button.replaceChildren(make('small', {}, String(i + 1)), mark && icon(mark.toLowerCase()));
      }
      button.dataset.mark = mark;
      button.className = winning ? 'winning' : i + 1 === last ? 'last' : '';
      button.setAttribute('aria-disabled', String(Boolean(mark) || result !== 'ongoing'));
      const label = `Cell ${i + 1}, ${mark || 'empty'}${winning ? ', winning line' : ''}`;
      button.setAttribute('aria-label', label);
    });
  }

  /**
   * Adds hints to the position last shown.
   * @param {import('./tictactoe-game.js').Analysis} analysis
   */
  showHints({ options, best }) {
    for (const option of options) {
      const button = this.#cells[option.cell - 1];
      const isBest = best.includes(option.cell) && best.length < options.length;
      const hint = make('span', { className: `hint ${option.value}` }, hintText(option));
      if (isBest) hint.prepend(icon('star'));
      button.append(' ', hint);
      const label = `Cell ${option.cell}, ${hintText(option)}${isBest ? ', best' : ''}`;
      button.setAttribute('aria-label', label);
    }
  }

  clear() {
    this.#cells = [];
    this.#grid.replaceChildren();
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  #build(width, height) {
    this.#width = width;
    this.#cells = Array.from({ length: width * height }, (_, i) => {
      const button = make('button', { tabIndex: i === 0 ? 0 : -1 });
      button.onclick = () => button.getAttribute('aria-disabled') === 'true' || this.#onPlay(i + 1);
      button.onfocus = () => this.#cells.forEach((cell, j) => (cell.tabIndex = j === i ? 0 : -1));
      button.onkeydown = (event) => {
        const arrow = ARROW_KEYS[event.key];
        if (!arrow || event.altKey || event.metaKey) return;
        event.preventDefault();
        const column = (i % width) + arrow[0];
        if (column >= 0 && column < width) this.#cells[i + arrow[0] + arrow[1] * width]?.focus();
      };
      return button;
    });
    this.#grid.style.setProperty('--columns', String(width));
    this.#grid.style.setProperty('--rows', String(height));
    this.#grid.classList.toggle('dense', Math.max(width, height) > 8);
    this.#grid.replaceChildren(...this.#cells);
  }
}
