// Finding and making elements. Strings become text nodes, never markup.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} within
 * @returns {T}
 */
export function find(selector, type, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`the page has no ${type.name} at ${selector}`);
  return found;
}

/** @param {string} id */
export const byId = (id) => find(`#${id}`, HTMLElement);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @param {string} name one of the symbols in index.html */
export function icon(name) {
  const namespace = 'http://www.w3.org/2000/svg';
  const svg = document.createElementNS(namespace, 'svg');
  svg.setAttribute('aria-hidden', 'true');
  svg.appendChild(document.createElementNS(namespace, 'use')).setAttribute('href', `#i-${name}`);
  return svg;
}

/** @param {number} number */
export const grouped = (number) => number.toLocaleString('en');

/**
 * Fills a description list with figures.
 * @param {HTMLElement} list
 * @param {Record<string, number | string>} figures
 */
export function showFigures(list, figures) {
  const entries = Object.entries(figures).map(([name, value]) => {
    const text = typeof value === 'number' ? grouped(value) : value;
    return make('div', {}, make('dt', {}, name), make('dd', {}, text));
  });
  list.replaceChildren(...entries);
}

/** @type {Record<string, [number, number] | undefined>} Columns and rows, as on the screen. */
export const ARROW_KEYS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
