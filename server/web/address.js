// The page's state lives in the fragment, as `#view?name=value`. Anyone can write a link, so
// values from here are only ever checked, shown as text or passed on to the API.
import { queryString } from './api.js';

/** Browsers refuse a page that rewrites its address too often. */
const WRITE_INTERVAL_MS = 350;

let known = location.hash;
let wanted = known;
let timer = 0;

export function readAddress() {
  wanted = known = location.hash;
  const [, view, query] = /^#?([^?]*)(.*)$/s.exec(known) ?? [];
  return { view, state: new URLSearchParams(query) };
}

function write() {
  timer = 0;
  // If the user has just gone elsewhere, their address wins.
  if (location.hash !== known || wanted === known) return;
  history.replaceState(null, '', wanted);
  wanted = known = location.hash;
  timer = setTimeout(write, WRITE_INTERVAL_MS);
}

/**
 * Puts a view's state in the address, and in its tab for coming back.
 * @param {string} view
 * @param {import('./api.js').Query} state
 */
export function remember(view, state) {
  wanted = `#${view}${queryString(state)}`;
  document.querySelector(`nav [data-view="${view}"]`)?.setAttribute('href', wanted);
  if (!timer) write();
}

/**
 * @param {string | null} text
 * @param {number} lowest
 * @param {number} highest
 * @returns {number | undefined} the nearest whole number in range, if the text is a number
 */
export function wholeNumber(text, lowest, highest) {
  if (!text?.trim() || Number.isNaN(Number(text))) return undefined;
  return Math.min(highest, Math.max(lowest, Math.round(Number(text))));
}
