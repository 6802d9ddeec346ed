// Play, pause and the step slider.
import { wholeNumber } from './address.js';
import { byId, find, grouped, icon } from './dom.js';

/** Leaps can be followed at first, and then the pace grows with the walk. */
const gatheringPace = (/** @type {number} */ step) => 1.2 + step * 0.3;
/** A tab that was hidden resumes where it was. */
const LONGEST_FRAME_S = 0.25;

export class Player {
  step = 1;
  steps = 1;
  #button = byId('knight-play');
  #slider = find('#knight-slider', HTMLInputElement);
  #field = find('#knight-step', HTMLInputElement);
  #speed = find('#knight-speed', HTMLSelectElement);
  #frame = 0;
  #onChange;

  /** @param {() => void} onChange called when the step changes, and when playing stops */
  constructor(onChange) {
    this.#onChange = onChange;
    /** @param {string | number} step */
    const seek = (step) => {
      this.stop();
      this.#go(wholeNumber(String(step).replaceAll(',', ''), 1, this.steps) ?? this.step);
    };
    this.#button.onclick = () => (this.playing ? seek(this.step) : this.#play());
    this.#slider.oninput = () => seek(this.#slider.value);
    this.#field.onchange = () => seek(this.#field.value);
    this.#field.onfocus = () => this.playing && seek(this.step);
    byId('knight-back').onclick = () => seek(this.step - 1);
    byId('knight-forward').onclick = () => seek(this.step + 1);
  }

  get playing() {
    return this.#frame !== 0;
  }

  /**
   * @param {number} steps
   * @param {number} step
   */
  load(steps, step) {
    this.steps = steps;
    this.#slider.max = String(steps);
    byId('knight-steps').textContent = `of ${grouped(steps)}`;
    this.#go(step);
  }

  stop() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#button.replaceChildren(icon('play'), 'Play');
  }

  #play() {
    let place = this.step < this.steps ? this.step : 1;
    let last = performance.now();
    const advance = () => {
      const now = performance.now();
      const pace = Number(this.#speed.value) || gatheringPace(place);
      place += pace * Math.min(LONGEST_FRAME_S, (now - last) / 1000);
      last = now;
      if (place < this.steps) this.#frame = requestAnimationFrame(advance);
      else this.stop();
      const step = Math.min(this.steps, Math.floor(place));
      if (step !== this.step) this.#go(step);
    };
    this.#button.replaceChildren(icon('pause'), 'Pause');
    advance();
  }

  /** @param {number} step */
  #go(step) {
    this.step = step;
    this.#slider.value = this.#field.value = String(step);
    this.#onChange();
  }
}
