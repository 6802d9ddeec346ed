// The red and black knights' view. The service draws the board, so zooming asks for another count
// of squares.
import { listBoardsIn } from '../knight/boards.js';
import { Store } from '../shared/address.js';
import { byId, find, setText, showPicture } from '../shared/dom.js';
import { fileName, getFile, saveOnClick } from '../shared/export.js';
import { blame, Form } from '../shared/form.js';
import { ask } from '../shared/replies.js';
import { theme } from '../shared/screen.js';
import { Wait } from '../shared/wait.js';
import { counted, grouped, wholeNumber } from '../shared/words.js';
import { fieldOf, MOST_PLAYERS, showPlayers } from './players.js';

/** @typedef {import('../shared/api.js').Call} Call */

export const store = new Store('placement', {
  players: 'knight/knight',
  board: 'spiral',
  count: '1000000',
});

/** From the farthest to the closest. Each is a square number, and so fills a spiral's picture. */
const ZOOMS = [10_000, 5000, 2000, 1000, 500, 200, 100, 50, 21, 11].map((side) => side * side);
const MOST_SQUARES_LISTED = 1_000_000;
/** Dragging the slider passes zooms that nobody wants drawn. */
const SETTLING_MS = 120;

const view = byId('placement-view');
const slider = find('#placement-zoom', HTMLInputElement);
const wait = new Wait(byId('placement-wait'));
const summaryWait = new Wait(byId('placement-summary-wait'));

const players = () => store.state.players.split('/');
const count = () => wholeNumber(store.state.count) ?? 0;

/** @param {string[]} pieces */
const joined = (pieces) => pieces.filter((piece) => piece.trim()).join('/');
/** @param {string[]} pieces */
const setPlayers = (pieces) => store.push({ players: joined(pieces) });

listBoardsIn(view);
const form = new Form(view, (changes) => {
  const { board, count } = { ...store.state, ...changes };
  const pieces = players().map((piece, i) => changes[fieldOf(i)] ?? piece);
  store.push({ board, count, players: changes.players ?? joined(pieces) });
});

const query = () => ({ ...store.given(['players', 'board']), count: count() || store.state.count });

/** @type {(format: string, squares?: number) => Call & { saveAs: string }} */
function fileCall(format, squares = count()) {
  const words = [...players(), ...Object.values(store.given(['board']))];
  return {
    path: 'knight/placement',
    query: {
      ...query(),
      count: squares || store.state.count,
      format,
      theme: format === 'png' ? theme() : '',
    },
    saveAs: `${fileName([...words, squares < count() ? 'first' : '', squares, 'squares'])}.${format}`,
    long: squares > MOST_SQUARES_LISTED,
  };
}

/**
 * The service names the list of players. The piece at fault is the one that it quotes.
 * @param {import('../shared/api.js').Problem} problem
 */
function blamePlayer({ parameter, message }) {
  if (parameter !== 'players') return {};
  const quoted = /'([^']*)'|leap (\d\S*):/.exec(message)?.slice(1).find(Boolean) ?? '';
  return {
    name: fieldOf(
      Math.max(
        0,
        players().findIndex((piece) => piece.includes(quoted)),
      ),
    ),
  };
}

export function draw() {
  const pictureCall = fileCall('png');
  const picture = ask(pictureCall, SETTLING_MS);
  const summaryCall = { path: 'knight/placement/summary', query: query() };
  const summary = picture.reply && ask(summaryCall);

  const pieces = players().slice(0, MOST_PLAYERS);
  showPlayers(pieces.length, summary?.reply, (index) =>
    setPlayers(players().filter((_, i) => i !== index)),
  );
  form.show(
    {
      ...store.state,
      ...Object.fromEntries(pieces.map((piece, i) => [fieldOf(i), piece])),
      count: count() ? grouped(count()) : store.state.count,
    },
    blame(picture, blamePlayer),
  );
  const extent = `The first ${counted(count(), 'square')}`;
  setText(byId('placement-extent'), count() ? extent : '');
  slider.max = String(ZOOMS.length - 1);
  slider.value = String(ZOOMS.filter((zoom) => zoom > count()).length);
  slider.ariaValueText = extent;
  showPicture(byId('placement-picture'), picture.reply, `${extent}, in their players’ colours`);
  wait.show('Placing the pieces…', picture);
  summaryWait.show('', summary);
  return { Picture: pictureCall, Summary: summaryCall };
}

/** @param {number | undefined} squares */
const zoomTo = (squares) => squares && store.replace({ count: squares });

slider.oninput = () => zoomTo(ZOOMS[Number(slider.value)]);
byId('placement-zoom-in').onclick = () => zoomTo(ZOOMS.find((zoom) => zoom < count()));
byId('placement-zoom-out').onclick = () => zoomTo(ZOOMS.findLast((zoom) => zoom > count()));
byId('placement-add').onclick = () => setPlayers([...players(), 'knight']);
for (const button of byId('placement-downloads').querySelectorAll('button')) {
  const most = button.value === 'csv' ? MOST_SQUARES_LISTED : Infinity;
  saveOnClick(button, (get) => getFile(get, fileCall(button.value, Math.min(most, count()))));
}
