// The trapped knight's view.
import { remember, wholeNumber } from './address.js';
import { getBlob, getJson } from './api.js';
import { showCalls } from './calls.js';
import { byId, find, grouped, showFigures } from './dom.js';
import { save } from './export.js';
import { Player } from './knight-player.js';
import { Stage } from './knight-stage.js';
import { movesCall, StepDetails } from './knight-step.js';
import { Wait } from './knight-wait.js';
import { figuresOf, fileCall, getWalk, pathCall, summaryCall } from './knight-walk.js';
import { Latest, reportIn } from './latest.js';
import { Settings } from './settings.js';

const view = byId('knight-view');
const picture = find('#knight-picture', HTMLImageElement);
const settings = new Settings('knight-settings', () => {
  if (stage.aim !== 'close') stage.aim = '';
  stepwise = false;
  load(null);
});
const extent = new Settings('knight-extent', () => loadOverview());
const stage = new Stage(publish);
const player = new Player(showStep);
const details = new StepDetails(showScene);
const wait = new Wait({ cancel: cancelWork, retry: () => (walk ? loadOverview() : load(null)) });
const loading = new Latest(haltingOn(settings));
const overview = new Latest(haltingOn(extent));
const download = new Latest(reportIn(byId('knight-download-problem')));

/** @type {import('./api.js').Query} The walk's parameters, as last submitted. */
let query = {};
/** @type {import('./knight-walk.js').Walk | null} */
let walk = null;
/** Whether a long walk shows its first steps, in place of its picture. */
let stepwise = false;

const showsPicture = () => Boolean(walk?.long) && !stepwise;

/** @param {Settings} form */
function haltingOn(form) {
  return (/** @type {string} */ detail) => {
    form.report(detail);
    if (detail && form === extent) byId('knight-extent').hidden = false;
    if (detail && (!walk || showsPicture())) wait.halt('Nothing to draw.');
  };
}

function publish() {
  const { limit } = extent.values;
  const stepping = walk && !showsPicture();
  showCalls({
    Moves: stepping ? movesCall(query, player.step) : undefined,
    Picture: showsPicture() ? fileCall(query, limit, 'png') : undefined,
    Path: pathCall(query),
    Summary: summaryCall(query, limit),
  });
  remember('knight', {
    ...query,
    limit,
    show: walk?.long && stepwise ? 'steps' : '',
    step: stepping && player.step < player.steps ? player.step : '',
    camera: stage.aim,
  });
}

function showScene() {
  if (walk) stage.show({ ...walk, step: player.step, moves: details.moves });
}

function showStep() {
  if (!walk) return;
  byId('knight-step-story').setAttribute('aria-live', player.playing ? 'off' : 'polite');
  byId('knight-legend-end').textContent = grouped(player.step);
  if (!showsPicture()) details.follow(query, player.step);
  showScene();
  publish();
}

function layOut() {
  view.classList.toggle('long', Boolean(walk?.long));
  view.classList.toggle('pictured', showsPicture());
  byId('knight-extent').hidden = !walk?.long && !extent.values.limit;
  byId('knight-transport').inert = !walk;
  byId('knight-as-picture').setAttribute('aria-pressed', String(!stepwise));
  byId('knight-as-steps').setAttribute('aria-pressed', String(stepwise));
}

function clearOverview() {
  byId('knight-figures').replaceChildren();
  URL.revokeObjectURL(picture.src);
  picture.removeAttribute('src');
}

/** The summary, and a long walk's picture: the work that can take seconds. */
function loadOverview() {
  if (!walk) return;
  const { limit } = extent.values;
  clearOverview();
  layOut();
  publish();
  if (showsPicture()) wait.show('Following a long walk…');
  else wait.hide();
  overview.run(async (signal) => {
    const summary = await getJson(summaryCall(query, limit), signal);
    showFigures(byId('knight-figures'), figuresOf(summary));
    if (!showsPicture()) return;
    wait.show(`Drawing ${grouped(summary.steps)} steps…`);
    picture.src = URL.createObjectURL(await getBlob(fileCall(query, limit, 'png'), signal));
    picture.alt = `The path of ${grouped(summary.steps)} steps, coloured by step`;
    wait.hide();
  });
}

/** @param {string | null} step where to stand, if not at the end */
function load(step) {
  close();
  query = settings.changes;
  layOut();
  publish();
  wait.show('Walking…');
  loading.run(async (signal) => {
    walk = await getWalk(query, signal);
    const steps = walk.path.length;
    byId('knight-as-steps').textContent = `First ${grouped(steps)} steps`;
    byId('knight-download-note').textContent =
      `The PNG has the whole picture; the others, the first ${grouped(steps)} steps.`;
    player.load(steps, wholeNumber(step, 1, steps) ?? steps);
    loadOverview();
  });
}

function cancelWork() {
  loading.cancel();
  overview.cancel();
}

/** @param {boolean} chosen */
function setStepwise(chosen) {
  stepwise = chosen;
  player.stop();
  loadOverview();
  showStep();
}

byId('knight-as-picture').onclick = () => setStepwise(false);
byId('knight-as-steps').onclick = () => setStepwise(true);

for (const button of byId('knight-downloads').querySelectorAll('button')) {
  button.onclick = async () => {
    const call = fileCall(query, extent.values.limit, button.value);
    button.classList.add('working');
    await download.run(async (signal) => save(await getBlob(call, signal), call.saveAs));
    button.classList.remove('working');
  };
}

/** @param {URLSearchParams} state */
export function open(state) {
  settings.restore(state);
  extent.restore(state);
  stage.aim = state.get('camera') ?? '';
  stepwise = state.get('show') === 'steps';
  load(state.get('step'));
}

export function close() {
  walk = null;
  cancelWork();
  download.cancel();
  player.stop();
  details.clear();
  stage.clear();
  clearOverview();
  wait.hide();
}
