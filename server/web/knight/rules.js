// A rule in words. The service works out every key; this only says what they mean.

/** @type {Record<string, [string, string]>} The square that a key prefers, and its reverse does. */
const PREFERENCES = {
  number: ['with the lowest number', 'with the highest number'],
  euclidean: ['nearest to the origin', 'farthest from the origin'],
  taxicab: ['nearest to the origin by |x| + |y|', 'farthest from the origin by |x| + |y|'],
  chebyshev: ['on the innermost ring', 'on the outermost ring'],
  x: ['farthest left', 'farthest right'],
  y: ['farthest down', 'farthest up'],
  prime: ['with a prime number', 'with a number that is not prime'],
  divisors: ['with the fewest divisors', 'with the most divisors'],
  digit: [
    'with the lowest digit of 0123456789101112…',
    'with the highest digit of 0123456789101112…',
  ],
  gap: ['with the number nearest to its own', 'with the number farthest from its own'],
  neighbours: [
    'with the fewest visited squares in reach',
    'with the most visited squares in reach',
  ],
};

/** @param {string} key such as `-x` or `neighbours:2` */
function preferenceOf(key) {
  const [, reversed, name, least] = /^(-?)([^:]*):?(.*)$/s.exec(key.trim().toLowerCase()) ?? [];
  const known = name === 'lowest' ? 'number' : name;
  if (!Object.hasOwn(PREFERENCES, known)) return 'that its rule prefers';
  return PREFERENCES[known][reversed ? 1 : 0] + (least ? ` (counted as at least ${least})` : '');
}

/** @param {import('../shared/address.js').State} state */
export function introduction({ piece, board, rule, radius, trap }) {
  const mover = /^[a-z]+$/.test(piece) ? `the ${piece}` : 'the piece';
  const ground = `${radius ? 'a finite' : 'an endless'} numbered ${board === 'spiral' ? board : 'board'}`;
  const choice = rule.split(',').map(preferenceOf).join(', or among equals the one ');
  const question = radius ? 'How far does it get?' : 'Can it go on for ever?';
  const ending = trap === 'back' ? 'With no free move, it steps back.' : question;
  return `On ${ground}, ${mover} always leaps to the free square ${choice}. ${ending}`;
}

/**
 * Why a step's square was chosen: which keys narrowed the free squares down to it.
 * @param {import('./step.js').Moves} moves
 */
export function storyOf({ square, moves, next, rule }) {
  const chosen = moves.find((move) => move.square === next);
  if (!chosen) return `Trapped on square ${square}: no square in reach is free.`;
  let rivals = moves.filter(({ visited }) => !visited);
  if (rivals.length === 0)
    return `No square in reach of ${square} is free, so it steps back to ${next}.`;
  const leap = `From square ${square} it leaps to ${next}`;
  if (rivals.length === 1) return `${leap}, the only free square in reach.`;

  const free = rivals.length;
  const reasons = [];
  for (const [i, key] of rule.entries()) {
    const equals = rivals.filter(({ keys }) => keys[i] === chosen.keys[i]);
    if (equals.length === rivals.length) continue;
    rivals = equals;
    const tie = `${equals.length} tie as the ones ${preferenceOf(key)}; of those`;
    reasons.push(equals.length > 1 ? tie : `it is the one ${preferenceOf(key)}`);
  }
  const tied = moves.every(({ visited, keys }) => visited || keys[0] === chosen.keys[0]);
  return `${leap}. Of ${free} free squares${tied ? ', all equal by the rule’s first key' : ''}, ${reasons.join(', ')}.`;
}
