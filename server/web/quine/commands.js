// The shell commands that run a triple.
import { asCurl } from '../shared/snippets.js';

/** @typedef {import('./triple.js').Program} Program */

/** @type {(program: Program, input: Program) => string} */
function runCommand({ language, source, run }, input) {
  // Few machines have CJam, so the service runs it.
  if (language === 'cjam') return asCurl({ path: 'quine', json: { source, stdin: input.source } });
  return `${run} < ${input.file}; echo`;
}

/**
 * Commands that have each program print its word, and then A print C.
 * @param {Program[]} programs
 * @param {import('../shared/api.js').Query | undefined} query that fetches them
 */
export function commandsFor(programs, query) {
  const needsFiles = programs.some(({ language }) => language !== 'cjam');
  const downloads = (needsFiles ? programs : []).map(({ name, file }) =>
    asCurl({ path: `quine/${name}`, query, saveAs: file }),
  );
  const words = programs.map((program) => runCommand(program, program));
  return [downloads, words, [runCommand(programs[0], programs[1])]]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
