// File names for the programs, and the shell commands that run them.
import { asCurl } from './snippets.js';

/** @typedef {{ name: string, language: string, word: string, source: string }} Program */

/** @type {Record<string, { ending: string, runner?: string }>} */
const LANGUAGES = {
  cjam: { ending: 'cjam' },
  c: { ending: 'c' },
  python: { ending: 'py', runner: 'python3' },
  // Not .js, whose meaning depends on the nearest package.json.
  javascript: { ending: 'cjs', runner: 'node' },
  perl: { ending: 'pl', runner: 'perl' },
};

/** @param {Program} program */
export const fileNameOf = ({ name, language }) => `${name}.${LANGUAGES[language].ending}`;

/** @type {(program: Program, input: Program) => string} */
function runCommand(program, input) {
  // Few machines have CJam, so the service runs it.
  if (program.language === 'cjam') {
    return asCurl({ path: 'quine', json: { source: program.source, stdin: input.source } });
  }
  const { runner } = LANGUAGES[program.language];
  const command = runner ? `${runner} ${fileNameOf(program)}` : `./${program.name}`;
  return `${command} < ${fileNameOf(input)}; echo`;
}

/**
 * Commands that have each program print its word, and then A print C.
 * @param {Program[]} programs
 * @param {import('./api.js').Query} query that fetches them
 */
export function commandsFor(programs, query) {
  const needsFiles = programs.some(({ language }) => language !== 'cjam');
  const downloads = (needsFiles ? programs : []).map((program) =>
    asCurl({ path: `quine/${program.name}`, query, saveAs: fileNameOf(program) }),
  );
  const builds = programs
    .filter(({ language }) => language === 'c')
    .map((program) => `cc -o ${program.name} ${fileNameOf(program)}`);
  const words = programs.map((program) => runCommand(program, program));
  const groups = [downloads, builds, words, [runCommand(programs[0], programs[1])]];
  return groups
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
