// The files of games that the user has given the page, and the state of their view. The address
// cannot hold a file, so it holds the file's name.
import { Store } from '../shared/address.js';
import { find } from '../shared/dom.js';

/** @typedef {import('../shared/address.js').State} State */

export const BOARD = { width: '', height: '', k: '', exact: '' };

/** How to read one file, as the API names it. None of this passes to another file. */
export const READING = {
  moves_columns: '',
  winner_column: '',
  round_column: '',
  skip_rows: '',
  skip_columns: '',
  notation: '',
  base: '1',
};

export const store = new Store('games', { file: '', ...BOARD, ...READING, list: '', page: '' });

export const SAMPLE_TEXT = `Student,Moves,Winner,Round
Zoë,3 5 6 7 9,X,5
José,2 3 4 5 6 7,O,6
Mei,1 5 9 2 8 7 3 6 4,X,9
Amara,5 1 9 3 2 8 4 6 7,draw,
Björn,1 4 1 5,O,4
`;
export const SAMPLE = new File([`\ufeff${SAMPLE_TEXT}`], 'sample-games.csv', { type: 'text/csv' });

const files = new Map([[SAMPLE.name, SAMPLE]]);

/** @type {File | undefined} Opened from the board: if it holds one game, that goes on the board. */
let meantForBoard;

export const currentFile = () => files.get(store.state.file);

/** @param {File} file */
export function claimForBoard(file) {
  const meant = file === meantForBoard;
  meantForBoard = undefined;
  return meant;
}

/**
 * @param {File} file
 * @param {State} [board] the one on show, if the file was given to the tic-tac-toe view
 */
function take(file, board) {
  files.set(file.name, file);
  meantForBoard = board && file;
  // A file that has been mended is read as before, and a game record names its own board.
  if (file.name === store.state.file && !board) return store.push({ list: '', page: '' });
  const isRecord = /\.(pgn|sgf|psq)$/i.test(file.name);
  store.open({ ...(isRecord ? {} : (board ?? store.given(Object.keys(BOARD)))), file: file.name });
}

/**
 * Takes the files that are chosen in a view, or dropped on it.
 * @param {HTMLElement} view
 * @param {() => State} [board]
 */
export function takeFilesIn(view, board) {
  const input = find('input[type=file]', HTMLInputElement, view);
  input.onchange = () => input.files?.[0] && take(input.files[0], board?.());
  // Without this, choosing the same file again after mending it is no change.
  input.onclick = () => (input.value = '');

  view.ondragover = (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    view.classList.add('dropping');
  };
  view.ondragleave = () => view.classList.remove('dropping');
  view.ondrop = (event) => {
    view.classList.remove('dropping');
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take(event.dataTransfer.files[0], board?.());
  };
}
