// File names for the programs, and the shell commands that run them.
import { asCurl } from './snippets.js';

/** @typedef {{ name: string, language: string, word: string, source: string, bytes: number }} Program */

/** @type {Record<string, { ending: string, runner?: string }>} C alone is compiled. */
const LANGUAGES = {
  cjam: { ending: 'cjam', runner: 'java -jar cjam.jar' },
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
  const { runner } = LANGUAGES[program.language];
  const command = runner ? `${runner} ${fileNameOf(program)}` : `./${program.name}`;
  return `${command} < ${fileNameOf(input)}; echo`;
}

/**
 * Commands that have each program print its word, and then the third program.
 * @param {Program[]} programs
 * @param {import('./api.js').Query | null} query that fetches them, unless they were edited
 */
export function commandsFor(programs, query) {
  const downloads = query
    ? programs.map((each) =>
        asCurl({ path: `quine/${each.name}`, query, saveAs: fileNameOf(each) }),
      )
    : [];
  const builds = programs
    .filter(({ language }) => !LANGUAGES[language].runner)
    .map((program) => `cc -o ${program.name} ${fileNameOf(program)}`);
  const words = programs.map((program) => runCommand(program, program));
  const sources = programs.map((program, i) => runCommand(program, programs[(i + 1) % 3]));
  const groups = [downloads, builds, words, sources].filter((lines) => lines.length > 0);
  return groups.map((lines) => lines.join('\n')).join('\n\n');
}
