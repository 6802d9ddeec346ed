// The tic-tac-toe view. It keeps a list of moves, and asks the service what they come to.
import { remember, wholeNumber } from './address.js';
import { getJson } from './api.js';
import { chooseCall, showCalls } from './calls.js';
import { byId, find } from './dom.js';
import { Latest, pause } from './latest.js';
import { Settings } from './settings.js';
import { Batch } from './tictactoe-batch.js';
import { Board } from './tictactoe-board.js';
import { analysisCall, canAnalyse, movesIn, verdictCall } from './tictactoe-game.js';
import { chooseMove } from './tictactoe-opponent.js';
import { allowAnalysis, showRound, showStatus } from './tictactoe-status.js';
import { Review } from './tictactoe-review.js';

/** @typedef {import('./tictactoe-game.js').Verdict} Verdict */

/** An answer that lands with the player's own mark is hard to follow. */
const THINKING_MS = 350;

const hints = find('#tictactoe-hints', HTMLInputElement);
const slider = find('#tictactoe-round', HTMLInputElement);
const list = find('#tictactoe-list', HTMLInputElement);
const size = new Settings('tictactoe-size', () => {
  start('', null);
  batch.judge();
});
const players = new Settings('tictactoe-players', refresh);
const board = new Board(play);
const review = new Review((mistaken) => {
  hints.checked = true;
  goTo(mistaken - 1);
});
const batch = new Batch(
  () => size.changes,
  () => {
    publishCalls();
    chooseCall('Batch');
  },
);
const starting = new Latest(size.report);
const reading = new Latest((detail) => {
  byId('tictactoe-list-problem').textContent = detail;
  list.setAttribute('aria-invalid', String(Boolean(detail)));
});
const updating = new Latest(players.report);

/** @type {number[]} */
let moves = [];
/** How many of the moves are on the board. */
let round = 0;
/** @type {Verdict | null} On the position shown, or null while there is no board. */
let verdict = null;
/** Whether `verdict` is from before the latest change. */
let stale = false;
/** @type {import('./api.js').Call | undefined} */
let reviewCall;

const againstService = () =>
  verdict !== null && canAnalyse(verdict) && players.values.opponent !== 'friend';
const ownPlayer = () => (players.values.you === 'x' ? 1 : 2);
const serviceIsNext = () => againstService() && verdict?.next === 3 - ownPlayer();
const serviceMoves = () => serviceIsNext() && round === moves.length;

function publishCalls() {
  const shown = moves.slice(0, round);
  showCalls({
    Verdict: verdictCall(size.changes, shown),
    Analysis: verdict && canAnalyse(verdict) ? analysisCall(size.changes, shown) : undefined,
    Mistakes: reviewCall,
    Batch: batch.call,
  });
}

function publish() {
  publishCalls();
  remember('tictactoe', {
    ...size.changes,
    ...players.changes,
    hints: hints.checked ? 'on' : '',
    moves: String(moves),
    round: round < moves.length ? round : '',
  });
}

/** @param {Verdict} shown */
function render(shown) {
  board.show(shown, moves[round - 1]);
  const ownTurn = againstService() && shown.next && !serviceIsNext();
  showStatus(shown, serviceMoves() && updating.running ? ': thinking…' : ownTurn ? ': you' : '');
  allowAnalysis(canAnalyse(shown));
}

function refresh() {
  if (!verdict) return;
  stale = true;
  showRound(round, moves.length);
  publish();
  updating.run(async (signal) => {
    const query = size.changes;
    /** @type {Verdict} */
    const end = await getJson(verdictCall(query, moves), signal);
    // Quick clicks can run on past a win.
    if (end.ignored > 0) return setMoves(moves.slice(0, -end.ignored));
    const played = moves.slice(0, round);
    /** @type {Verdict} */
    const shown = round < moves.length ? await getJson(verdictCall(query, played), signal) : end;
    [verdict, stale] = [shown, false];
    const reviewed = end.result !== 'ongoing' && canAnalyse(end);
    reviewCall = reviewed ? analysisCall(query, moves, { mistakes: 'true' }) : undefined;
    review.show(reviewCall);
    render(shown);
    publishCalls();

    const analyse = () => getJson(analysisCall(query, played), signal);
    if (serviceMoves()) {
      const [analysis] = await Promise.all([analyse(), pause(THINKING_MS, signal)]);
      setMoves([...moves, chooseMove(analysis, players.values.opponent)]);
    } else if (hints.checked && shown.next && canAnalyse(shown)) {
      board.showHints(await analyse());
    }
  });
}

/**
 * @param {number[]} played
 * @param {number} shown how many of them to put on the board
 */
function setMoves(played, shown = played.length) {
  moves = played;
  list.value = moves.join(', ');
  reading.cancel();
  goTo(shown);
}

/** @param {number} shown */
function goTo(shown) {
  round = shown;
  refresh();
}

/** @param {number} cell */
function play(cell) {
  const played = moves.slice(0, round);
  if (played.includes(cell) || serviceMoves() || (stale && againstService())) return;
  setMoves([...played, cell]);
}

/** Against the service, its answer goes too. */
function undo() {
  const answered = againstService() && round % 2 !== ownPlayer() % 2;
  const kept = round - (answered ? 2 : 1);
  if (kept >= 0) setMoves(moves.slice(0, kept));
}

/**
 * Has the service read a move list, in any form that it takes.
 * @param {string} text
 * @param {(played: number[]) => void} use
 */
function read(text, use) {
  reading.run(async (signal) => {
    use(movesIn(text, await getJson(verdictCall(size.changes, text), signal)));
  });
}

/**
 * Lays out an empty board, and then the moves, so that a problem shows beside its own control.
 * @param {string} text the moves
 * @param {string | null} shown the round to show, if not the last
 */
function start(text, shown) {
  stop();
  publishCalls();
  if (!text) publish();
  starting.run(async (signal) => {
    /** @type {Verdict} */
    const empty = await getJson(verdictCall(size.changes, []), signal);
    verdict = empty;
    if (!text) return setMoves([]);
    render(empty);
    list.value = text;
    read(text, (played) => setMoves(played, wholeNumber(shown, 0, played.length)));
  });
}

function stop() {
  for (const task of [starting, reading, updating]) task.cancel();
  [moves, round, verdict, stale, reviewCall] = [[], 0, null, false, undefined];
  review.show(undefined);
  board.clear();
  showStatus(null);
  showRound(0, 0);
}

hints.onchange = byId('tictactoe-retry').onclick = refresh;
slider.oninput = () => goTo(Number(slider.value));
byId('tictactoe-undo').onclick = undo;
byId('tictactoe-new').onclick = () => (verdict ? setMoves([]) : start('', null));
byId('tictactoe-replay').onsubmit = (event) => {
  event.preventDefault();
  read(list.value, (played) => {
    // The service must not play on in someone else's game.
    players.set('opponent', 'friend');
    setMoves(played);
  });
};

/** @param {URLSearchParams} state */
export function open(state) {
  size.restore(state);
  players.restore(state);
  hints.checked = state.get('hints') === 'on';
  start(state.get('moves') ?? '', state.get('round'));
  batch.judge();
}

export function close() {
  stop();
  batch.close();
}
