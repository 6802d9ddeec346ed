// What the benchmarks ask for. Seeded, so every run asks the same.
import { seededRandom } from '../../support/random.js';
import { postText, requestText } from '../../support/wire.js';

const randomBelow = seededRandom(1);

function randomGame() {
  const cells = [1, 2, 3, 4, 5, 6, 7, 8, 9];
  const pick = () => cells.splice(randomBelow(cells.length), 1)[0];
  return JSON.stringify({ moves: Array.from({ length: randomBelow(10) }, pick) });
}

const games = Array.from({ length: 2000 }, randomGame);

export const steps = Array.from({ length: 2016 }, (_, i) => requestText(`GET /knight/${i + 1}`));
export const verdicts = games.map((game) => postText('/tictactoe', game));
export const analyses = games.map((game) => postText('/tictactoe/analysis', game));

export const LARGEST_PICTURE = '/knight?format=png&size=4096&count=20000000';
export const SLOWEST_PICTURE = `${LARGEST_PICTURE}&piece=1,200+33,190+101,172&rule=euclidean`;
export const HARD_SEARCH = '/tictactoe/analysis?size=5&k=4&moves=3,24';
export const SLOWEST_SEARCH = '/tictactoe/analysis?size=8&k=4';
export const SLOWEST_MOVE = '/tictactoe/move?size=20&k=5&level=5&moves=210,211,230';
export const RUNAWAY_PROGRAM = ['/quine', { source: '{1}g' }];
