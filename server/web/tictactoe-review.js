// The mistakes of a finished game.
import { getJson, urlOf } from './api.js';
import { byId, make } from './dom.js';
import { Latest, reportIn } from './latest.js';
import { markOf } from './tictactoe-game.js';

/** @typedef {import('./tictactoe-game.js').Mistake} Mistake */

export class Review {
  #calls = new Latest(reportIn(byId('tictactoe-review-problem')));
  #list = byId('tictactoe-mistakes');
  #url = '';
  #onChoose;

  /** @param {(round: number) => void} onChoose */
  constructor(onChoose) {
    this.#onChoose = onChoose;
  }

  /** @param {import('./api.js').Call | undefined} call nothing hides the review */
  show(call) {
    const url = call ? urlOf(call) : '';
    if (url === this.#url) return;
    this.#url = url;
    this.#calls.cancel();
    byId('tictactoe-review').hidden = !call;
    if (!call) return;
    this.#list.replaceChildren(make('li', {}, 'Looking through the game…'));
    this.#calls.run(async (signal) => {
      /** @type {{ mistakes: Mistake[] }} */
      const { mistakes } = await getJson(call, signal);
      const items = mistakes.map((mistake) => make('li', {}, this.#buttonFor(mistake)));
      if (items.length === 0) items.push(make('li', {}, 'None: both sides played perfectly.'));
      this.#list.replaceChildren(...items);
    });
  }

  /** @param {Mistake} mistake */
  #buttonFor({ round, cell, before, after }) {
    return make(
      'button',
      { onclick: () => this.#onChoose(round) },
      make('b', {}, `Round ${round}`),
      ` ${markOf(2 - (round % 2))} on ${cell} turned a ${before} into a ${after}`,
    );
  }
}
