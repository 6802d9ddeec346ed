// The trapped knight's view.
import { byId, find, openOnce, setText, showFigures, showPicture } from '../shared/dom.js';
import { getFile, saveOnClick } from '../shared/export.js';
import { blame, Form } from '../shared/form.js';
import { ask } from '../shared/replies.js';
import { Wait } from '../shared/wait.js';
import { grouped } from '../shared/words.js';
import { listBoardsIn } from './boards.js';
import { seek, showPlayer } from './player.js';
import { introduction } from './rules.js';
import { showScene } from './stage.js';
import { showStep } from './step.js';
import {
  fileCalls,
  FORMATS,
  movesCall,
  pathCall,
  pictureCall,
  store,
  summaryCall,
} from './walk.js';

export { store };

/**
 * @typedef {import('./walk.js').Walk} Walk
 * @typedef {import('./walk.js').Summary} Summary
 */

/** Playing passes steps far faster than anyone reads them. */
const READING_MS = 90;

const view = byId('knight-view');
const options = find('#knight-options', HTMLDetailsElement);
const wait = new Wait(byId('knight-wait'));
const summaryWait = new Wait(byId('knight-summary-wait'));
const stepWait = new Wait(byId('knight-step-wait'));

listBoardsIn(view);
const form = new Form(view, ({ step, ...changes }) => {
  if (step) seek(Number(step));
  if (Object.entries(changes).every(([name, value]) => store.state[name] === value)) return;
  const camera = store.state.camera === 'close' ? 'close' : '';
  store.push({ ...changes, camera, show: '', step: '' });
});

/**
 * A walk that is too long for the service is mended by a lower limit.
 * @param {import('../shared/api.js').Problem} problem
 */
const blameLimit = ({ code, parameter }) =>
  parameter === 'count' || (code === 'over-limit' && !parameter) ? { name: 'limit' } : {};

/** @param {Summary | undefined} summary */
const figuresOf = (summary) => ({
  [!summary ? 'Steps' : summary.trapped ? 'Trapped at step' : 'Still free at step']: summary?.steps,
  'On square': summary?.last,
  'Highest square': summary?.highest,
  'Lowest missed': summary?.lowest_unvisited,
});

/**
 * @param {Walk | undefined} walk
 * @param {boolean} pictured
 * @param {number | undefined} steps of the whole walk
 */
function showModes(walk, pictured, steps = 0) {
  view.classList.toggle('long', Boolean(walk?.long));
  view.classList.toggle('pictured', pictured);
  byId('knight-as-picture').ariaPressed = String(pictured);
  byId('knight-as-steps').ariaPressed = String(!pictured);
  setText(byId('knight-as-steps'), `First ${grouped(walk?.path.length ?? 0)} steps`);
  const { svg, csv } = FORMATS;
  const lists = steps > csv.most ? `, and the lists the first ${grouped(csv.most)}` : '';
  const note = `The SVG holds the first ${grouped(svg.most)} steps${lists}.`;
  setText(byId('knight-download-note'), pictured ? note : '');
}

/**
 * @param {Walk | undefined} walk
 * @returns {number} the step shown
 */
function showSteps(walk) {
  const { step, playing } = showPlayer(walk);
  const moves = walk && ask(movesCall(step), playing ? READING_MS : 0);
  stepWait.show('', moves, walk?.squares.lookUp());
  showStep(walk?.path[step - 1], moves?.reply, playing);
  showScene(walk && { ...walk, step, moves: moves?.reply });
  return step;
}

export function draw() {
  const { state } = store;
  const path = ask(pathCall());
  /** @type {Walk | undefined} */
  const walk = path.reply;
  const pictured = Boolean(walk?.long) && state.show !== 'steps';
  const summary = walk && ask(summaryCall(walk));
  /** @type {number | undefined} */
  const steps = summary?.reply?.steps;
  const picture = pictured && steps ? ask(pictureCall(steps)) : undefined;

  const stepped = pictured ? undefined : walk;
  const step = showSteps(stepped);
  form.show(
    { ...state, start: state.start || state.base, step: stepped ? grouped(step) : '' },
    ...[path, summary, picture].map((outcome) => blame(outcome, blameLimit)),
  );
  const hidden = store.given(['start', 'limit', 'radius', 'visits', 'trap', 'base']);
  const listedPiece = view.querySelector('[data-preset][aria-pressed=true]');
  openOnce(options, !listedPiece || Boolean(walk?.long) || Object.keys(hidden).length > 0);
  setText(byId('knight-intro'), introduction(state));
  showModes(walk, pictured, steps);
  showFigures(byId('knight-figures'), figuresOf(summary?.reply));
  const alt = `The path of ${grouped(steps ?? 0)} steps, coloured by step`;
  showPicture(byId('knight-picture'), picture?.reply, alt);

  const following = 'Following a long walk…';
  if (picture) wait.show(`Drawing ${grouped(steps ?? 0)} steps…`, picture);
  else if (pictured) wait.show(following, summary);
  else wait.show('Walking…', path);
  summaryWait.show(walk?.long ? following : '', pictured ? undefined : summary);

  return {
    Moves: stepped && movesCall(step),
    Picture: pictured && steps ? pictureCall(steps) : undefined,
    Path: pathCall(),
    Summary: summaryCall(walk),
  };
}

byId('knight-as-picture').onclick = () => store.replace({ show: '' });
byId('knight-as-steps').onclick = () => store.replace({ show: 'steps' });

for (const button of byId('knight-downloads').querySelectorAll('button')) {
  saveOnClick(button, async (get) => {
    const [fileCall, summary, { show }] = [fileCalls(), summaryCall(undefined), store.state];
    /** @type {Walk} */
    const { path, long } = await get(pathCall());
    const pictured = long && show !== 'steps';
    const steps = pictured ? (await get({ ...summary, long })).steps : path.length;
    return getFile(get, fileCall(button.value, steps));
  });
}
