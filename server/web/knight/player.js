// Play, pause and the step slider. They change the state's step, and nothing else.
import { byId, fill, find, icon, setText } from '../shared/dom.js';
import { redraw } from '../shared/screen.js';
import { grouped, placeWithin } from '../shared/words.js';
import { store } from './walk.js';

/** Leaps can be followed at first, and then the pace grows with the walk. */
const gatheringPace = (/** @type {number} */ step) => 1.2 + step * 0.3;
/** A tab that was hidden resumes where it was. */
const LONGEST_FRAME_S = 0.25;

const button = byId('knight-play');
const slider = find('#knight-slider', HTMLInputElement);
const field = find('#knight-step', HTMLInputElement);
const speed = find('#knight-speed', HTMLSelectElement);

/** @type {import('./walk.js').Walk | undefined} */
let walk;
let frame = 0;

const lastStep = () => walk?.path.length ?? 1;
const currentStep = () => placeWithin(store.state.step, 1, lastStep());

/** @param {number} step */
const goTo = (step) => walk && store.replace({ step: step < lastStep() ? Math.max(1, step) : '' });

function stop() {
  cancelAnimationFrame(frame);
  frame = 0;
  redraw();
}

/** @param {number} step */
export function seek(step) {
  stop();
  goTo(step);
}

function play() {
  let place = currentStep() < lastStep() ? currentStep() : 1;
  let last = performance.now();
  const advance = () => {
    if (!button.offsetParent) return stop();
    const now = performance.now();
    const pace = Number(speed.value) || gatheringPace(place);
    place += pace * Math.min(LONGEST_FRAME_S, (now - last) / 1000);
    last = now;
    if (place >= lastStep()) return seek(place);
    frame = requestAnimationFrame(advance);
    if (Math.floor(place) !== currentStep()) goTo(Math.floor(place));
  };
  advance();
  redraw();
}

/** @param {import('./walk.js').Walk | undefined} shown */
export function showPlayer(shown) {
  if (shown !== walk) stop();
  walk = shown;
  const [step, playing] = [currentStep(), frame !== 0];
  byId('knight-transport').inert = !walk;
  slider.max = field.dataset.max = String(lastStep());
  slider.value = String(step);
  setText(byId('knight-steps'), walk ? `of ${grouped(lastStep())}` : '');
  setText(byId('knight-legend-end'), walk ? grouped(step) : '');
  fill(button, [playing], () => (playing ? [icon('pause'), 'Pause'] : [icon('play'), 'Play']));
  return { step, playing };
}

button.onclick = () => (frame ? stop() : play());
slider.oninput = () => seek(Number(slider.value));
field.onfocus = stop;
byId('knight-back').onclick = () => seek(currentStep() - 1);
byId('knight-forward').onclick = () => seek(currentStep() + 1);
addEventListener('hashchange', stop);
