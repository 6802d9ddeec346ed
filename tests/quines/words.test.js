import { test } from 'node:test';
import { seededRandom } from '../support/random.js';
import { withService } from '../support/service.js';
import { checkTriple, languages, trappingGcc } from './triple.js';

// Triples are written in other ways where the words' lengths are equal, or nearly so.
const hostileWords = [
  ['"', "'", '\\'],
  ['"\'`\\"\\', '%n%s%d%%', '$x@y${z}$&'],
  ['??/??=', '/**/#e#', '//*/~?\\'],
  ['😀', 'é\u2028\ufeff', '\u202e日本\\u0041'],
  ['é1', 'é7', '0é'],
  ['same', 'same', 'same'],
  ['0', ' ', '7'],
  ['exit', 'y', 'time'],
  ['😀'.repeat(16), '\\'.repeat(64), '"?'.repeat(32)],
  ['😀'.repeat(16), 'é'.repeat(32), '😁'.repeat(16)],
];

function randomWords(seed) {
  const below = seededRandom(seed);
  const ascii = Array.from({ length: 95 }, (_, i) => String.fromCharCode(32 + i));
  const alphabets = [
    [...'abcdefghijklmnopqrstuvwxyz'],
    ascii.filter((character) => character !== ','),
    [...'"\'\\?%$@{}~07éß€😀'],
  ];
  return Array.from({ length: 6 }, (_, round) => {
    const alphabet = alphabets[round % alphabets.length];
    const common = 1 + below(8);
    const length = () => (round % 2 === 0 ? common : 1 + below(16));
    const word = () => Array.from({ length: length() }, () => alphabet[below(alphabet.length)]);
    return [word().join(''), word().join(''), word().join('')];
  });
}

// Between them, these give each language a part in a mixed triple.
const mixtures = [
  ['c', 'python', 'javascript'],
  ['perl', 'cjam', 'c'],
];

for (const [index, language] of [...languages, ...mixtures].entries()) {
  test(`words stay text in ${language}`, () =>
    withService([], async (service) => {
      for (const [round, words] of [...hostileWords, ...randomWords(index + 1)].entries()) {
        const isAscii = /^[ -~]*$/.test(words.join(''));
        const settings = [{ locale: 'C', added: '\n' }];
        if (!isAscii) settings.push({ locale: 'C.UTF-8', added: '' });
        const compiler = round % 2 === 0 ? trappingGcc : ['clang'];
        await checkTriple(service, language, words, { settings, compiler });
      }
    }));
}
