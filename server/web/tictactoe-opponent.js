// The service's move: a choice among the analysed ones. Levels differ in how far ahead they
// are allowed to see.

/** @type {Record<string, number>} In plies. */
const FORESIGHT = { easy: 1, fair: 3 };

/**
 * @param {import('./tictactoe-game.js').Analysis} analysis
 * @param {string} level
 */
function candidates({ best, options }, level) {
  if (level === 'perfect') return best;
  const seen = options.filter(({ plies }) => plies !== null && plies <= FORESIGHT[level]);
  if (seen.some(({ value }) => value === 'win')) return best;
  const seemSafe = options.filter((option) => !seen.includes(option));
  return (seemSafe.length > 0 ? seemSafe : options).map(({ cell }) => cell);
}

/**
 * @param {import('./tictactoe-game.js').Analysis} analysis
 * @param {string} level
 */
export function chooseMove(analysis, level) {
  const cells = candidates(analysis, level);
  return cells[Math.floor(Math.random() * cells.length)];
}
