// The choice of a file's columns: those with the moves, and those with answers to mark.
import { byId, fill, make } from '../shared/dom.js';
import { store } from './files.js';

/** @type {WeakMap<File, { headings: string[], names: string[] }>} It outlasts a bad choice. */
const known = new WeakMap();

/** @param {import('./results.js').Batch} batch */
function columnsOf({ results, read }) {
  const headings = read?.columns ?? [];
  const fields = Object.keys(results.find((result) => result.fields)?.fields ?? {});
  return { headings, names: [...new Set([...headings, ...fields])].filter(Boolean) };
}

/**
 * @param {File | undefined} file
 * @param {import('./results.js').Batch | undefined} batch
 * @param {import('./results.js').Batch | undefined} headed any reading that has the file's headings
 */
export function showColumns(file, batch, headed) {
  if (file && headed) known.set(file, columnsOf(headed));
  const { headings = [], names = [] } = (file && known.get(file)) ?? {};

  for (const select of byId('games-reading').querySelectorAll('select[name$=_column]')) {
    fill(select, names, () => [
      make('option', { value: '' }, 'None'),
      ...names.map((name) => {
        // To the service, a number is a column's place, whatever the headings are.
        const place = /^\s*\d+\s*$/.test(name) ? headings.indexOf(name) + 1 : 0;
        return make('option', { value: String(place || name) }, name);
      }),
    ]);
  }

  // Columns are named by number, since a heading may hold a comma, be a number or come twice.
  const given = store.state.moves_columns;
  const used = /^\d+(,\d+)*$/.test(given)
    ? given.split(',').map(Number)
    : (batch?.read?.moves_columns ?? []).map((column) =>
        typeof column === 'number' ? column : headings.indexOf(column) + 1,
      );
  const chips = byId('games-headings');
  byId('games-choice').hidden = headings.length === 0;
  fill(chips, headings, () =>
    headings.map((name, i) => make('button', {}, name || `Column ${i + 1}`)),
  );
  chips.querySelectorAll('button').forEach((chip, i) => {
    const chosen = used.includes(i + 1);
    const next = chosen ? used.filter((column) => column !== i + 1) : [...used, i + 1];
    chip.ariaPressed = String(chosen);
    chip.onclick = () =>
      store.push({ moves_columns: String(next.filter(Boolean).sort((a, b) => a - b)), page: '' });
  });
}
