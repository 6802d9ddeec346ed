import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { scratchFolder } from '../support/scratch.js';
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

for (const language of ['py,js,c', 'perl']) {
  test(`each program of ${language} runs as its file and run say`, () =>
    withService([], async (service) => {
      const cwd = scratchFolder();
      // This makes a .js file a module, which the JavaScript programs are not.
      writeFileSync(`${cwd}/package.json`, '{"type":"module"}');
      const query = new URLSearchParams({ language, words: 'é,日本,😀' });
      const { programs } = await (await service.fetch(`/quine?${query}`)).json();
      for (const { file, source, run, word } of programs) {
        writeFileSync(`${cwd}/${file}`, source);
        const options = { cwd, env: { ...process.env, LC_ALL: 'C' }, encoding: 'utf8' };
        assert.equal(spawnSync('sh', ['-c', `${run} < ${file}`], options).stdout.trimEnd(), word);
      }
    }));
}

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
