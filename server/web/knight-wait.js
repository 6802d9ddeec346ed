// The sign of progress over the board, with its way to cancel.
import { byId } from './dom.js';

const TICK_MS = 100;

export class Wait {
  #panel = byId('knight-wait');
  #button = byId('knight-cancel');
  #timer = 0;

  /** @param {{ cancel: () => void, retry: () => void }} actions */
  constructor({ cancel, retry }) {
    this.#button.onclick = () => {
      if (!this.#timer) return retry();
      cancel();
      this.halt('Cancelled.');
    };
  }

  /** @param {string} message */
  show(message) {
    this.#display(message, true);
    const start = performance.now();
    const tick = () => {
      byId('knight-wait-time').textContent = `${((performance.now() - start) / 1000).toFixed(1)} s`;
    };
    tick();
    this.#timer = setInterval(tick, TICK_MS);
  }

  /**
   * Says why there is nothing to see, and offers another try.
   * @param {string} message
   */
  halt(message) {
    this.#display(message, false);
  }

  hide() {
    this.halt('');
    this.#panel.hidden = true;
  }

  /**
   * @param {string} message
   * @param {boolean} working
   */
  #display(message, working) {
    clearInterval(this.#timer);
    this.#timer = 0;
    this.#panel.hidden = false;
    byId('knight-wait-message').textContent = message;
    byId('knight-progress').hidden = !working;
    this.#button.textContent = working ? 'Cancel' : 'Try again';
  }
}
