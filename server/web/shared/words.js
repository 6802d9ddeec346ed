// Numbers and problems, as the page reads and writes them.

/** @param {number} number */
export const grouped = (number) => number.toLocaleString('en');

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * Reads digits of any width, which may be grouped in threes as the page itself writes them.
 * @param {string} text
 * @returns {number | undefined}
 */
export function wholeNumber(text) {
  const plain = text.normalize('NFKC').trim();
  const wellFormed = /^(\d+|[1-9]\d{0,2}([, _'’]\d{3})+|[1-9]\d{0,2}(\.\d{3}){2,})$/.test(plain);
  return wellFormed ? Number(plain.replace(/\D/g, '')) : undefined;
}

/**
 * For a place in a walk or game that a link names, which may be past either end.
 * @param {string} text
 * @param {number} lowest
 * @param {number} highest is also the answer to a text that is no number
 */
export function placeWithin(text, lowest, highest) {
  const number = wholeNumber(text) ?? parseFloat(text);
  return Number.isNaN(number) ? highest : Math.min(highest, Math.max(lowest, Math.round(number)));
}

/** @type {[RegExp, string][]} The API speaks to programmers and operators. */
const REWORDINGS = [
  [/ \((see )?--[\w-]+\)|,? which grows with --[\w-]+/g, ''],
  [/ \(\w+=\w+\)/g, ''],
  [/: for pairs, give notation=.*/, ': write them like h8, or choose the notation of their file'],
  [/^the body is empty.*/, 'the file is empty'],
  [/^the body\b/, 'the file'],
];

/**
 * A problem as a sentence in the page's own words.
 * @param {{ message: string, code?: string }} problem
 * @param {Map<string, string>} labels of the fields, by the names of the API's options
 */
export function sentenceOf({ message, code }, labels = new Map()) {
  if (code === 'busy') return 'The service is busy just now.';
  const reworded = REWORDINGS.reduce((text, [from, to]) => text.replace(from, to), message);
  // The user's own text stands in single quotes, and is left as it is.
  const words = /'[^']*'|^\w+(?= (?:is|has|must) )|\b[a-z]+_[a-z]+\b|\b[1-9]\d{5,14}\b/g;
  const labelled = reworded.replace(words, (word) => {
    if (labels.has(word)) return `“${labels.get(word)}”`;
    return /^\d+$/.test(word) ? grouped(Number(word)) : word;
  });
  return `${capitalised(labelled)}${/[.?]$/.test(labelled) ? '' : '.'}`;
}
