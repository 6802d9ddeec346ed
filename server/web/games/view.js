// The view that judges a file of games. The file's bytes go to the service as they are.
import { byId, find, openOnce, setText } from '../shared/dom.js';
import { saveOnClick } from '../shared/export.js';
import { blame, Form } from '../shared/form.js';
import { ask } from '../shared/replies.js';
import { Wait } from '../shared/wait.js';
import { showColumns } from './columns.js';
import {
  BOARD,
  claimForBoard,
  currentFile,
  READING,
  SAMPLE,
  SAMPLE_TEXT,
  store,
  takeFilesIn,
} from './files.js';
import { isPlayable, openGame, readingOf, showResults } from './results.js';

export { store };

const view = byId('games-view');
const wait = new Wait(byId('games-wait'));
const form = new Form(view, (changes) => store.push({ ...changes, page: '' }));

/** @type {(file: File, more: import('../shared/api.js').Query) => import('../shared/api.js').Call} */
const batchCall = (file, more) => ({
  path: 'tictactoe/batch',
  query: { ...store.given([...Object.keys(BOARD), ...Object.keys(READING)]), ...more },
  file,
});

export function draw() {
  const file = currentFile();
  const call = file && batchCall(file, { echo: 'true' });
  const outcome = call && ask(call);
  /** @type {import('./results.js').Batch | undefined} */
  const batch = outcome?.reply;
  if (file && batch && claimForBoard(file) && batch.results.length === 1) {
    const [only] = batch.results;
    if ('game' in only && isPlayable(only.game)) openGame(only.game);
  }

  // A file that could be read in two ways is refused, and the user needs its headings to choose.
  const ambiguous = file && outcome?.problem?.parameter === 'moves_columns';
  const headed = ambiguous ? ask(batchCall(file, { moves_columns: 1 })).reply : batch;
  showColumns(file, batch, headed);
  form.show(store.state, blame(outcome));
  const unusual = store.given(['skip_rows', 'skip_columns', 'notation', 'base']);
  openOnce(find('#games-options', HTMLDetailsElement), Object.keys(unusual).length > 0);
  const lost = `A link cannot hold a file: choose ${store.state.file} again`;
  setText(byId('games-invitation'), store.state.file ? lost : 'Drop a file here');
  byId('games-none').hidden = Boolean(file);
  byId('games-heading').hidden = byId('games-reading').hidden = !file;
  byId('games-results').hidden = !batch;
  setText(byId('games-name'), file?.name ?? '');
  setText(byId('games-read'), batch ? readingOf(batch) : '');
  if (batch) showResults(batch);
  wait.show('Judging the games…', outcome);
  return { Batch: call };
}

takeFilesIn(view);
setText(byId('games-sample-text'), SAMPLE_TEXT);
byId('games-sample').onclick = () =>
  store.open({ file: SAMPLE.name, winner_column: 'Winner', round_column: 'Round' });
saveOnClick(byId('games-save-sample'), async () => SAMPLE);
saveOnClick(byId('games-download'), async (get) => {
  const file = currentFile() ?? SAMPLE;
  const csv = await get({ ...batchCall(file, { format: 'csv' }), read: (reply) => reply.text() });
  // Excel takes a file for UTF-8 only if it begins with a byte order mark.
  return new File([`\ufeff${csv}`], `${file.name.replace(/\.\w+$/, '')}-verdicts.csv`, {
    type: 'text/csv',
  });
});
