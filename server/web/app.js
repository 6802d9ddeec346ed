// Shows the view that the address names.
import { readAddress } from './address.js';
import { byId, find } from './dom.js';
import * as knight from './knight.js';
import * as quine from './quine.js';
import * as tictactoe from './tictactoe.js';

/**
 * @typedef {object} View
 * @property {(state: URLSearchParams) => void} open
 * @property {() => void} close stops all of the view's work
 */

/** @type {Record<string, View>} */
const views = { knight, tictactoe, quine };

function route() {
  const { view, state } = readAddress();
  const chosen = Object.hasOwn(views, view) ? view : 'knight';
  for (const name of Object.keys(views)) {
    views[name].close();
    byId(`${name}-view`).hidden = name !== chosen;
    const tab = find(`nav [data-view="${name}"]`, HTMLAnchorElement);
    tab.setAttribute('aria-current', name === chosen ? 'page' : 'false');
  }
  document.title = `${find('h1', HTMLElement, byId(`${chosen}-view`)).textContent} · puzzled`;
  views[chosen].open(state);
}

addEventListener('hashchange', route);
route();
