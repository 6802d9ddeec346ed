// The boards, which the walk and the red and black knights share.
import { make } from '../shared/dom.js';

const BOARDS = {
  spiral: 'Spiral',
  diamond: 'Diamond',
  quadrant: 'Quadrant',
  zigzag: 'Zigzag',
  shells: 'Shells',
  'half-shells': 'Half shells',
  'half-zigzag': 'Half zigzag',
};

/** @param {HTMLElement} view */
export function listBoardsIn(view) {
  const options = Object.entries(BOARDS).map(([value, name]) => make('option', { value }, name));
  view.querySelector('[data-boards]')?.append(...options);
}
