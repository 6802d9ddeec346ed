// Judging a file of games. Its bytes go to the service as they are.
import { getBlob, getJson } from './api.js';
import { byId, find, grouped, make, showFigures } from './dom.js';
import { save } from './export.js';
import { Latest } from './latest.js';
import { Settings } from './settings.js';
import { verdictText } from './tictactoe-game.js';

/**
 * @typedef {import('./tictactoe-game.js').Verdict} Verdict
 * @typedef {{ label?: string } & (Verdict | { detail: string })} Result
 */

const MOST_ROWS_SHOWN = 200;

/** @type {(result: Result, index: number) => HTMLElement} */
function rowOf(result, index) {
  const verdict =
    'detail' in result
      ? make('td', { className: 'invalid' }, `Invalid: ${result.detail}`)
      : make('td', {}, verdictText(result));
  const label = make('td', {}, result.label ?? '');
  return make('tr', {}, make('td', {}, String(index + 1)), label, verdict);
}

/** @param {{ results: Result[], totals: Record<string, number> }} reply */
function render({ results, totals }) {
  showFigures(byId('batch-totals'), {
    'X wins': totals.player1,
    'O wins': totals.player2,
    Draws: totals.draw,
    Unfinished: totals.ongoing,
    Invalid: totals.invalid,
  });
  byId('batch-rows').replaceChildren(...results.slice(0, MOST_ROWS_SHOWN).map(rowOf));
  byId('batch-note').textContent =
    results.length > MOST_ROWS_SHOWN
      ? `The first ${MOST_ROWS_SHOWN} of ${grouped(results.length)} games. The download has all.`
      : '';
  byId('batch-results').hidden = false;
}

export class Batch {
  /** @type {import('./api.js').Call | undefined} */
  call;
  #input = find('#batch-file', HTMLInputElement);
  #settings = new Settings('batch-settings', () => this.judge());
  #calls = new Latest(this.#settings.report);
  #size;
  #onCall;

  /**
   * @param {() => import('./api.js').Query} size the board on which the games were played
   * @param {() => void} onCall
   */
  constructor(size, onCall) {
    this.#size = size;
    this.#onCall = onCall;
    this.#input.onchange = () => this.judge();
    // Without this, choosing the same file again after mending it is no change.
    this.#input.onclick = () => (this.#input.value = '');
    byId('batch-download').onclick = () => this.#download();

    const view = byId('tictactoe-view');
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
      this.#input.files = event.dataTransfer.files;
      byId('batch-settings').scrollIntoView({ block: 'center' });
      this.judge();
    };
  }

  /** Judges the chosen file, if there is one. */
  judge() {
    this.close();
    const file = this.#input.files?.[0];
    if (!file) return;
    const query = { ...this.#size(), ...this.#settings.changes };
    const call = (this.call = { path: 'tictactoe/batch', query, file });
    this.#onCall();
    this.#calls.run(async (signal) => render(await getJson(call, signal)));
  }

  close() {
    this.#calls.cancel();
    this.call = undefined;
    byId('batch-results').hidden = true;
  }

  #download() {
    if (!this.call) return;
    const call = { ...this.call, query: { ...this.call.query, format: 'csv' } };
    this.#calls.run(async (signal) => save(await getBlob(call, signal), 'verdicts.csv'));
  }
}
