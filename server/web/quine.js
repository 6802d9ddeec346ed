// The mutual quines' view.
import { remember } from './address.js';
import { getJson } from './api.js';
import { showCalls } from './calls.js';
import { byId, grouped } from './dom.js';
import { copyOnClick, save } from './export.js';
import { Latest, pause, reportIn } from './latest.js';
import { Card } from './quine-card.js';
import { commandsFor } from './quine-commands.js';
import { clearRuns, showRuns } from './quine-runs.js';
import { Settings } from './settings.js';

const NAMES = ['A', 'B', 'C'];
const TYPING_PAUSE_MS = 200;

const commands = byId('quine-commands');
const settings = new Settings('quine-settings', () => generate(new URLSearchParams()));
const cards = NAMES.map((name) => new Card(name, () => update(TYPING_PAUSE_MS)));
const generating = new Latest(settings.report);
const judging = new Latest(reportIn(byId('quine-runs-problem')));

/** @type {import('./quine-commands.js').Program[]} */
let programs = [];
/** @type {import('./api.js').Query} */
let query = {};

const allCjam = () => programs.every(({ language }) => language === 'cjam');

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
  const edited = cards.filter(({ edit }) => edit !== undefined);
  // An address drops an empty value, so an emptied source travels as a space.
  const edits = Object.fromEntries(edited.map(({ name, edit }) => [name, edit || ' ']));
  remember('quine', { ...settings.changes, ...edits });
  byId('quine-score').textContent = grouped(cards.reduce((sum, { bytes }) => sum + bytes, 0));
  byId('quine-reset').hidden = edited.length === 0;
  commands.textContent = commandsFor(programs, edited.length === 0 ? query : null);
  byId('quine-judge').hidden = !allCjam();
  byId('quine-jar').hidden = !programs.some(({ language }) => language === 'cjam');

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

/** @param {URLSearchParams} edits sources to show in place of the service's, by name */
function generate(edits) {
  close();
  query = queryOfSettings();
  const call = { path: 'quine', query };
  remember('quine', { ...settings.changes, ...editsIn(edits) });
  showCalls({ Triple: call });
  // The old triple stays in sight until the new one comes, but cannot be taken for it.
  byId('quine-triple').inert = true;
  generating.run(async (signal) => {
    ({ programs } = await getJson(call, signal));
    cards.forEach((card, i) => card.show(programs[i], allCjam(), editsIn(edits)[card.name]));
    byId('quine-triple').inert = false;
    clearRuns();
    update(0);
  });
}

/** @param {URLSearchParams} state */
const editsIn = (state) =>
  Object.fromEntries(NAMES.map((name) => [name, state.get(name) ?? undefined]));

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
  generate(state);
}

export function close() {
  generating.cancel();
  judging.cancel();
}
