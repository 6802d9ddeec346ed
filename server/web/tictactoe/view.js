// The tic-tac-toe view. It keeps a list of moves, and asks the service what they come to.
import { takeFilesIn } from '../games/files.js';
import { byId, fill, find, icon, openOnce, setText } from '../shared/dom.js';
import { blame, Form } from '../shared/form.js';
import { ask } from '../shared/replies.js';
import { redraw } from '../shared/screen.js';
import { Wait } from '../shared/wait.js';
import { showBoard } from './board.js';
import {
  BOARD,
  callAbout,
  currentGame,
  isSolved,
  markOf,
  readingCall,
  store,
  verdictCall,
  verdictText,
} from './game.js';
import { hintsCall, hintsOf } from './hints.js';
import { moveCall, opponent, ownMark, servicePlays } from './opponent.js';
import * as play from './play.js';
import { showReview } from './review.js';

export { store };

/**
 * @typedef {import('./game.js').Game} Game
 * @typedef {import('./game.js').Verdict} Verdict
 * @typedef {import('../shared/replies.js').Outcome<any> | undefined} MaybeOutcome
 */

/** An answer that lands with the player's own mark is hard to follow. */
const THINKING_MS = 300;

const view = byId('tictactoe-view');
const slider = find('#tictactoe-round', HTMLInputElement);
const list = find('#tictactoe-list', HTMLInputElement);
const wait = new Wait(byId('tictactoe-wait'));

/** @type {{ text: string, over: string } | undefined} A list that replaces the game once it is read. */
let pasted;

/** @param {string} text */
function paste(text) {
  pasted = { text, over: store.state.moves };
  redraw();
}

const form = new Form(view, ({ moves, ...changes }, preset) => {
  if (moves !== undefined) paste(moves);
  const differs = (/** @type {string} */ name) =>
    name in changes && changes[name] !== store.state[name];
  if (!Object.keys(BOARD).some(differs)) store.replace(play.stateWith(changes));
  else if (preset) play.startGame({ ...changes, exact: '' });
  else play.changeBoard(changes);
});

/**
 * Has the service read a pasted list, or a link's moves in another form than the page's own.
 * @param {Game} game
 * @returns {MaybeOutcome}
 */
function readMoves({ plain }) {
  if (pasted?.over !== store.state.moves) pasted = undefined;
  if (!pasted && plain) return undefined;
  const reading = ask(readingCall(pasted?.text ?? store.state.moves));
  if (!reading.reply) return reading;
  if (pasted) play.openRecord(reading.reply.game);
  else store.replace({ moves: String(reading.reply.game.moves) });
  pasted = undefined;
  return reading;
}

/** @type {(game: Game, verdict: MaybeOutcome, answer: MaybeOutcome) => void} */
function showStatus({ position }, verdict, answer) {
  /** @type {Verdict | undefined} */
  const shown = verdict?.reply;
  const player = shown?.winner ?? shown?.next;
  const ownTurn = shown?.next && opponent() !== 'friend' && !servicePlays(position.length + 1);
  const ending = answer?.pending ? ': thinking…' : ownTurn ? ': you' : '';
  const text = shown ? verdictText(shown) + ending : verdict?.problem ? 'No verdict' : 'Judging…';
  const status = byId('tictactoe-status');
  status.dataset.mark = player ? markOf(player) : '';
  status.ariaBusy = String(!shown && !verdict?.problem);
  fill(status, [text], () => [player ? icon(markOf(player).toLowerCase()) : '', text]);
}

/** @type {(game: Game, verdict: Verdict | undefined) => void} */
function showRounds({ moves, round, tried, position, live }, verdict) {
  slider.max = String(moves.length);
  slider.value = String(round);
  setText(byId('tictactoe-rounds'), `${round} of ${moves.length}`);
  byId('tictactoe-timeline').hidden = tried.length > 0;
  byId('tictactoe-variation').hidden = tried.length === 0;
  const waiting = !live && round === moves.length && servicePlays(position.length + 1);
  byId('tictactoe-play-on').hidden = !waiting || !verdict?.next;
  byId('tictactoe-restore').hidden = !play.hasLastGame() || moves.length > 1;
}

/** @param {import('../shared/api.js').Problem} problem */
const blameList = ({ parameter }) => ({ name: parameter in BOARD ? parameter : 'moves' });

/** @type {(game: Game, ...outcomes: MaybeOutcome[]) => void} */
function showSettings({ plain, moves }, ...outcomes) {
  const { state } = store;
  const listed = pasted?.text ?? (plain ? moves.join(', ') : state.moves);
  form.show(
    { ...state, opponent: opponent(), you: ownMark(), moves: listed },
    ...outcomes.map((outcome) => blame(outcome, pasted && blameList)),
  );
  // Level 4 is perfect only where the board is solved.
  setText(find('option[value=perfect]', HTMLElement, view), isSolved() ? 'Perfect' : 'Expert');
  setText(byId('tictactoe-exact'), `Only exactly ${state.k || 3} in a row wins`);
  const listedBoard = view.querySelector('[data-preset][aria-pressed=true]');
  openOnce(
    find('#tictactoe-options', HTMLDetailsElement),
    !listedBoard || !isSolved() || Boolean(state.exact),
  );
}

export function draw() {
  const game = currentGame();
  const { plain, listed, moves, laid, position, live } = game;
  const reading = readMoves(game);
  const end = plain ? ask(verdictCall(listed)) : undefined;
  const verdict = plain ? ask(verdictCall(laid)) : reading;
  /** @type {Verdict | undefined} */
  const shown = plain ? verdict?.reply : undefined;

  const answering = Boolean(shown?.next) && live && servicePlays(position.length + 1);
  const answer = answering ? ask(moveCall(position), THINKING_MS) : undefined;
  if (answer?.reply) play.addMove(answer.reply.cell);
  const hinting = Boolean(shown?.next) && !answering && store.state.hints === 'on';
  const advice = hinting ? ask(hintsCall(position)) : undefined;
  const { hints, key } = hintsOf(advice?.reply);
  const reviewed = end?.reply?.next === null && isSolved();
  const review = reviewed
    ? callAbout('tictactoe/analysis', moves, { mistakes: 'true' })
    : undefined;

  showSettings(game, reading, end);
  showStatus(game, verdict, answer);
  showBoard(game, shown, hints);
  showRounds(game, shown);
  showReview(review);
  setText(byId('tictactoe-key'), advice?.pending ? 'Looking for hints…' : key);
  byId('tictactoe-key').hidden = store.state.hints !== 'on';
  wait.show('', reading, verdict, end, answer, advice);

  return {
    Verdict: verdictCall(position),
    Move: opponent() === 'friend' ? undefined : moveCall(position),
    [isSolved() ? 'Analysis' : 'Hint']: hintsCall(position),
    Mistakes: review,
  };
}

slider.oninput = () => play.lookAt(Number(slider.value));
byId('tictactoe-undo').onclick = play.undo;
byId('tictactoe-new').onclick = () => {
  pasted = undefined;
  play.startGame({});
};
byId('tictactoe-replay').onclick = () => pasted || paste(list.value);
byId('tictactoe-play-on').onclick = () => store.replace({ round: '' });
byId('tictactoe-return').onclick = () => play.lookAt(currentGame().round);
byId('tictactoe-keep').onclick = play.keepTried;
byId('tictactoe-restore').onclick = play.restoreLastGame;
addEventListener('hashchange', () => (pasted = undefined));
takeFilesIn(view, () => store.given(Object.keys(BOARD)));
