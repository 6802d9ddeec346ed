// The panel that shows the calls behind the open view.
import { byId, make } from './dom.js';
import { copyOnClick } from './export.js';
import { asCurl, asFetch } from './snippets.js';

const choices = byId('call-choices');
const curl = byId('call-curl');
const script = byId('call-fetch');

/** @type {Record<string, import('./api.js').Call>} */
let calls = {};
let chosen = '';

function render() {
  const name = chosen in calls ? chosen : Object.keys(calls)[0];
  for (const button of choices.children) {
    button.setAttribute('aria-pressed', String(button.textContent === name));
  }
  curl.textContent = asCurl(calls[name]);
  script.textContent = asFetch(calls[name]);
}

/** @param {string} name */
export function chooseCall(name) {
  chosen = name;
  render();
}

/** @param {Record<string, import('./api.js').Call | undefined>} named by their buttons' labels */
export function showCalls(named) {
  const before = Object.keys(calls).join();
  calls = {};
  for (const [name, call] of Object.entries(named)) if (call) calls[name] = call;
  const names = Object.keys(calls);
  if (names.join() !== before) {
    const buttons = names.map((name) => make('button', { onclick: () => chooseCall(name) }, name));
    choices.replaceChildren(...buttons);
  }
  render();
}

copyOnClick(byId('copy-curl'), () => curl.textContent ?? '');
copyOnClick(byId('copy-fetch'), () => script.textContent ?? '');
