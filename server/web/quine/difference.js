// Two texts that should be the same, shown so that the eye finds where they are not.
import { make } from '../shared/dom.js';

const CONTEXT_LETTERS = 40;
const MOST_LETTERS_MARKED = 200;

/** @type {Record<string, string>} */
const SIGNS = { ' ': '·', '\n': '↵', '\r': '␍', '\t': '→' };

/**
 * Gives white space, and whatever else has no shape, a sign.
 * @param {string[]} letters
 */
function visible(letters) {
  return letters
    .join('')
    .split(/([\p{C}\p{Z}])/u)
    .map((piece, i) => {
      if (i % 2 === 0) return piece;
      const code = (piece.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
      return make('span', { className: 'blank' }, SIGNS[piece] ?? `‹U+${code}›`);
    });
}

/** @type {(letters: string[], most: number) => string[]} */
const head = (letters, most) =>
  letters.length > most ? [...letters.slice(0, most), '…'] : letters;

/**
 * Marks, in each text, what lies between the start and the end that they share.
 * @param {string} expected
 * @param {string} got
 */
export function markDifference(expected, got) {
  const [one, other] = [[...expected], [...got]];
  const shortest = Math.min(one.length, other.length);
  let [start, end] = [0, 0];
  while (start < shortest && one[start] === other[start]) start++;
  while (start + end < shortest && one.at(-1 - end) === other.at(-1 - end)) end++;
  return [one, other].map((letters) =>
    make(
      'samp',
      {},
      ...visible(head(letters.slice(0, start).reverse(), CONTEXT_LETTERS).reverse()),
      make(
        'mark',
        {},
        ...visible(head(letters.slice(start, letters.length - end), MOST_LETTERS_MARKED)),
      ),
      ...visible(head(letters.slice(letters.length - end), CONTEXT_LETTERS)),
    ),
  );
}
