// One frame of a walk: the board, the path so far, and the choice at its end.
import { Pen } from './pen.js';

/**
 * @typedef {import('./camera.js').Point} Point
 * @typedef {import('./squares.js').Square} Square
 * @typedef {import('./step.js').Moves} Moves
 * @typedef {object} Scene
 * @property {Square[]} path
 * @property {import('./squares.js').Squares} squares
 * @property {number} step the last that is drawn
 * @property {number} reach the longest side of a leap
 * @property {Moves | undefined} moves from that step, once they have arrived
 */

/** From this many pixels a square, the view is a close-up. */
const CLOSE_SCALE = 24;
const COLOUR_BANDS = 96;
const RECENT_LEAPS = 6;
const MOST_LABELS = 8;
const SIDES = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 0, y: -1 },
];

/** @param {Pen} pen */
function pointsInView({ box }) {
  const points = [];
  for (let y = box.bottom; y <= box.top; y++) {
    for (let x = box.left; x <= box.right; x++) points.push({ x, y });
  }
  return points;
}

/**
 * Tints the visited squares. A wall between neighbours whose numbers are not consecutive brings
 * out the way in which the board is numbered.
 * @type {(pen: Pen, scene: Scene, inView: Square[]) => void}
 */
function drawBoard(pen, scene, inView) {
  /** @type {[Point, Point][]} */
  const walls = [];
  for (const here of inView) {
    if (here.n && here.n <= scene.step) pen.tile(here, pen.accent, 0.12);
    for (const { x: right, y: up } of SIDES) {
      const next = scene.squares.at({ x: here.x + right, y: here.y + up });
      if (next === undefined || (next && next.square <= here.square + 1)) continue;
      const [x, y] = [here.x + right / 2, here.y + up / 2];
      walls.push([
        { x: x - up / 2, y: y - right / 2 },
        { x: x + up / 2, y: y + right / 2 },
      ]);
    }
  }
  pen.lines(walls, { colour: pen.wall, width: 1 });
}

/**
 * Draws the leaps that end on the steps after `first`.
 * @type {(pen: Pen, scene: Scene, first: number, style: {width: number, alpha: number}) => void}
 */
function drawLeaps(pen, scene, first, style) {
  const { path, step } = scene;
  const band = Math.ceil(step / COLOUR_BANDS);
  for (let from = first; from < step; from += band) {
    const to = Math.min(step, from + band);
    /** @type {[Point, Point][]} */
    const leaps = path.slice(from, to).map((end, i) => [path[from + i - 1], end]);
    pen.lines(leaps, { ...style, colour: pen.ramp((to - 1) / (step - 1)) });
  }
}

/** @param {Pen} pen */
const discRadius = ({ scale }) => Math.max(4.5, scale * 0.45);

/** @type {(pen: Pen, moves: Moves) => void} */
function drawCandidates(pen, moves) {
  const radius = discRadius(pen);
  const choice = moves.moves.find(({ square }) => square === moves.next);
  if (choice) pen.lines([[moves, choice]], { colour: pen.accent, width: 3, dash: [1, 6] });
  for (const move of moves.moves) {
    if (move === choice) {
      pen.disc(move, { radius, fill: pen.accent, edge: pen.accent });
      pen.number(move, { colour: pen.paper, bold: true });
    } else if (move.visited) {
      pen.disc(move, { radius, fill: pen.paper, edge: pen.muted, dash: [2, 3] });
      pen.number(move, { colour: pen.ink, struck: true });
    } else {
      pen.disc(move, { radius, fill: pen.paper, edge: pen.accent });
      pen.number(move, { colour: pen.ink, bold: true });
    }
  }
}

/**
 * Where squares are too small to hold a number, each candidate's stands beside it: outward for a
 * leap that is mostly up or down, and above or below for the others.
 * @type {(pen: Pen, moves: Moves) => void}
 */
function labelCandidates(pen, moves) {
  if (moves.moves.length > MOST_LABELS) return;
  for (const move of moves.moves) {
    const [right, up] = [move.x - moves.x, move.y - moves.y];
    const steep = Math.abs(up) > Math.abs(right);
    const side = { x: Math.sign(right) * (steep ? 1 : -1), y: Math.sign(up) * (steep ? -1 : 1) };
    pen.label(
      move,
      side,
      move.square === moves.next ? pen.accent : move.visited ? pen.muted : pen.ink,
    );
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import('./camera.js').Camera} camera
 * @param {Scene} scene
 * @param {{ loupe: boolean }} purpose a loupe always shows the candidates, and no captions
 * @returns {Point[]} the squares in view whose numbers are still to be looked up
 */
export function draw(canvas, camera, scene, { loupe }) {
  if (canvas.clientWidth === 0) return [];
  const pen = new Pen(canvas, camera);
  const { path, squares, step, moves } = scene;
  const close = pen.scale >= CLOSE_SCALE;
  const points = close ? pointsInView(pen) : [];
  const inView = points.flatMap((point) => squares.at(point) ?? []);

  drawBoard(pen, scene, inView);
  if (close || loupe) {
    drawLeaps(pen, scene, 1, { width: 1.5, alpha: loupe ? 0.16 : 0.4 });
    drawLeaps(pen, scene, Math.max(1, step - (loupe ? 1 : RECENT_LEAPS)), { width: 3, alpha: 0.8 });
  } else {
    drawLeaps(pen, scene, 1, { width: Math.max(0.7, pen.scale * 0.17), alpha: 1 });
  }
  for (const square of inView) pen.number(square, { colour: pen.muted, halo: true });

  const radius = discRadius(pen);
  const here = path[step - 1];
  if (!close && !loupe) {
    pen.disc(path[0], { radius, fill: pen.paper, edge: pen.ink });
    pen.flag(path[0], 'start', radius);
  } else if (moves) {
    drawCandidates(pen, moves);
    if (!close) labelCandidates(pen, moves);
  }
  pen.disc(here, { radius, fill: pen.ink, edge: pen.paper });
  pen.number(here, { colour: pen.paper, bold: true });
  if (moves?.next === null && !loupe) pen.flag(here, 'trapped', radius);

  return points.filter((point) => squares.at(point) === undefined);
}
