/** Gives a function from a bound to a whole number below it. A seed always gives the same run. */
export const seededRandom = (seed) => (bound) => (seed = (seed * 48271) % 0x7fffffff) % bound;
