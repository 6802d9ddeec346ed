import assert from 'node:assert/strict';
import { test } from 'node:test';
import { withService } from '../support/service.js';
import { checkTriple, languages, trappingGcc } from './triple.js';

const settings = ['C', 'C.UTF-8'].flatMap((locale) =>
  ['', '\n'].map((added) => ({ locale, added })),
);

for (const language of languages) {
  test(`the ${language} triple works in any locale, and with an added newline`, () =>
    withService([], (service) =>
      checkTriple(service, language, null, { settings, compiler: trappingGcc }),
    ));
}

test('clang takes the C triple too', () =>
  withService([], (service) => checkTriple(service, 'c', null, { compiler: ['clang'] })));

for (const [a, first] of languages.entries()) {
  test(`every triple that starts with ${first} works`, () =>
    withService([], async (service) => {
      for (const [b, second] of languages.entries()) {
        for (const [c, third] of languages.entries()) {
          // Taking turns, each language meets every setting and compiler in every place.
          const triple = await checkTriple(service, [first, second, third], null, {
            settings: [settings[(a + b + c) % settings.length]],
            compiler: (a + b + c) % 3 === 0 ? ['clang'] : trappingGcc,
          });
          assert.ok(triple.bytes <= 3000, `${first},${second},${third}: ${triple.bytes} bytes`);
        }
      }
    }));
}
