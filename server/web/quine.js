// The mutual quines' view.
import { remember } from './address.js';
import { getJson } from './api.js';
import { showCalls } from './calls.js';
import { byId, find, grouped } from './dom.js';
import { copyOnClick, save } from './export.js';
import { Latest, pause, reportIn } from './latest.js';
import { Card } from './quine-card.js';
import { commandsFor } from './quine-commands.js';
import { clearRuns, showRuns } from './quine-runs.js';
import { Settings } from './settings.js';

/** @typedef {Record<string, string | undefined>} Edits The user's own sources, by name. */

const NAMES = ['A', 'B', 'C'];
const TYPING_PAUSE_MS = 200;

// The page lists the languages once, for A.
const [listed, ...unlisted] = NAMES.map((name) =>
  find(`[name=language${name}]`, HTMLSelectElement),
);
for (const select of unlisted) select.append(...listed.cloneNode(true).childNodes);

const commands = byId('quine-commands');
const settings = new Settings('quine-settings', () => generate(currentEdits()));
const cards = NAMES.map((name) => new Card(name, () => update(TYPING_PAUSE_MS)));
const generating = new Latest((detail) => {
  settings.report(detail);
  // The last triple stays in sight, but cannot be taken for the one that was refused.
  byId('quine-triple').inert = Boolean(detail);
});
const judging = new Latest(reportIn(byId('quine-runs-problem')));

/** @type {import('./quine-commands.js').Program[]} */
let programs = [];
/** @type {import('./api.js').Query} */
let query = {};

const allCjam = () => programs.every(({ language }) => language === 'cjam');

/** @returns {Edits} */
const currentEdits = () => Object.fromEntries(cards.map(({ name, edit }) => [name, edit]));

/** @param {Edits} edits */
function rememberWith(edits) {
  // An address drops an empty value, so an emptied source travels as a space.
  const sources = NAMES.map((name) => [name, edits[name] === '' ? ' ' : edits[name]]);
  remember('quine', { ...settings.changes, ...Object.fromEntries(sources) });
}

/** The settings as `/quine` takes them, less its defaults. */
function queryOfSettings() {
  const { values, changes } = settings;
  const languages = NAMES.map((name) => values[`language${name}`]);
  const language = new Set(languages).size === 1 ? languages[0] : languages.join();
  const words = NAMES.map((name) => `word${name}`);
  return {
    language: language === 'cjam' ? '' : language,
    words: words.some((word) => word in changes) ? words.map((word) => values[word]).join() : '',
  };
}

/** @param {number} delay milliseconds before the sources are judged */
function update(delay) {
  rememberWith(currentEdits());
  byId('quine-score').textContent = grouped(cards.reduce((sum, { bytes }) => sum + bytes, 0));
  byId('quine-reset').hidden = cards.every(({ edit }) => edit === undefined);
  const shown = programs.map((program, i) => ({ ...program, source: cards[i].source }));
  commands.textContent = commandsFor(shown, query);
  byId('quine-judge').hidden = !allCjam();

  const json = {
    programs: cards.map(({ source }) => source),
    words: programs.map(({ word }) => word),
  };
  const verify = { path: 'quine/verify', json };
  showCalls({ Triple: { path: 'quine', query }, Judge: allCjam() ? verify : undefined });
  if (!allCjam()) return;
  judging.run(async (signal) => {
    await pause(delay, signal);
    try {
      showRuns(await getJson(verify, signal));
    } catch (error) {
      if (!signal.aborted) clearRuns();
      throw error;
    }
  });
}

/** @param {Edits} edits */
function generate(edits) {
  close();
  query = queryOfSettings();
  const call = { path: 'quine', query };
  rememberWith(edits);
  showCalls({ Triple: call });
  generating.run(async (signal) => {
    ({ programs } = await getJson(call, signal));
    cards.forEach((card, i) => card.show(programs[i], allCjam(), edits[card.name]));
    clearRuns();
    update(0);
  });
}

byId('quine-reset').onclick = () => {
  cards.forEach((card, i) => card.show(programs[i], true, undefined));
  update(0);
  byId('quine-judge').focus();
};
copyOnClick(byId('quine-copy-commands'), () => commands.textContent ?? '');
byId('quine-save-commands').onclick = () => save(new Blob([`${commands.textContent}\n`]), 'run.sh');

/** @param {URLSearchParams} state */
export function open(state) {
  settings.restore(state);
  generate(Object.fromEntries(state));
}

export function close() {
  generating.cancel();
  judging.cancel();
}
