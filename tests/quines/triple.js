// Fetches a triple, and runs its programs with the real compilers and interpreters.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { scratchFolder } from '../support/scratch.js';

export const languages = ['cjam', 'c', 'python', 'javascript', 'perl'];

const folder = scratchFolder();
let fileCount = 0;

function save(source, extension) {
  const file = `${folder}/program-${fileCount++}.${extension}`;
  writeFileSync(file, source);
  return file;
}

function execute([command, ...args], input = '', locale = 'C') {
  const options = { cwd: folder, env: { ...process.env, LC_ALL: locale } };
  return new Promise((resolve, reject) => {
    const child = execFile(command, args, options, (error, stdout) =>
      error ? reject(error) : resolve(stdout),
    );
    // A child that fails before it reads is reported by its exit status.
    child.stdin.on('error', () => {}).end(input);
  });
}

const runs = (command) => (input, locale) => execute(command, input, locale);

// Without site packages, Python starts several times as fast.
const loaders = {
  python: (source) => runs(['python3', '-S', save(source, 'py')]),
  javascript: (source) => runs([process.execPath, save(source, 'js')]),
  perl: (source) => runs(['perl', save(source, 'pl')]),

  async c(source, { compiler }) {
    const file = save(source, 'c');
    await execute([...compiler, '-std=c11', '-pedantic-errors', file, '-o', `${file}.out`]);
    return runs([`${file}.out`]);
  },

  cjam:
    (source, { service }) =>
    async (stdin) => {
      const reply = await (await service.post('/quine', JSON.stringify({ source, stdin }))).json();
      return reply.output ?? assert.fail(reply.detail);
    },
};

/** Traps on undefined behaviour, and needs no run-time library for that. */
export const trappingGcc = [
  'gcc',
  '-O1',
  '-fsanitize=undefined',
  '-fsanitize-undefined-trap-on-error',
];

/**
 * Checks all nine cases, once for each setting: a locale, and what an editor added to the input.
 * `words` may be null, for the default ones.
 */
export async function checkTriple(service, language, words, options = {}) {
  const { compiler = ['gcc'], settings = [{ locale: 'C', added: '' }] } = options;
  const query = new URLSearchParams({ language, words: words ?? '' });
  const triple = await (await service.fetch(`/quine?${query}`)).json();
  const sources = triple.programs.map(({ source }) => source);
  assert.equal(new Set(sources).size, 3, `${query}: the sources differ`);
  assert.equal(triple.bytes, Buffer.byteLength(sources.join('')));

  async function checkProgram(own) {
    const ownLanguage = Array.isArray(language) ? language[own] : language;
    const word = (words ?? ['three', 'mutual', 'quines'])[own];
    const run = await loaders[ownLanguage](sources[own], { service, compiler });
    for (const { locale, added } of settings) {
      for (const given of [0, 1, 2]) {
        const output = await run(sources[given] + added, locale);
        const expected = given === own ? word : sources[3 - own - given];
        const context = JSON.stringify({ language, words, own, given, locale, added, output });
        assert.ok([expected, `${expected}\n`].includes(output), context);
      }
    }
  }
  await Promise.all([0, 1, 2].map(checkProgram));
  return triple;
}
