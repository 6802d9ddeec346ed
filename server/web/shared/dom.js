// Finding and making elements. Strings become text nodes, never markup.
import { grouped } from './words.js';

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
 * @returns {HTMLElementTagNameMap[Tag]}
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

/**
 * Leaves a text that is already right alone, so that it stays selected and is not read out again.
 * @type {(element: Element, text: string) => void}
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @type {WeakMap<Element, unknown[]>} */
const sources = new WeakMap();

/**
 * Builds an element's children again if what they are made from has changed. Otherwise they keep
 * their focus, and any press that has begun on them.
 * @param {Element} element
 * @param {unknown[]} from
 * @param {() => (Node | string)[]} build
 */
export function fill(element, from, build) {
  const before = sources.get(element);
  if (before?.length === from.length && before.every((each, i) => each === from[i])) return;
  sources.set(element, from);
  element.replaceChildren(...build());
}

/**
 * Fills a description list with figures. One that is not known yet keeps its place.
 * @param {HTMLElement} list
 * @param {Record<string, number | null | undefined>} figures
 */
export function showFigures(list, figures) {
  const entries = Object.entries(figures);
  fill(list, entries.flat(), () =>
    entries.map(([name, value]) => {
      const text = typeof value === 'number' ? grouped(value) : '–';
      return make('div', {}, make('dt', {}, name), make('dd', {}, text));
    }),
  );
}

/**
 * @param {HTMLElement} frame
 * @param {Blob | undefined} blob
 * @param {string} alt
 */
export function showPicture(frame, blob, alt) {
  fill(frame, [blob], () => {
    URL.revokeObjectURL(frame.querySelector('img')?.src ?? '');
    return blob ? [make('img', { src: URL.createObjectURL(blob), alt })] : [];
  });
}

/**
 * Opens a disclosure when something in it comes to matter. The user may close it again.
 * @type {(details: HTMLDetailsElement, matters: boolean) => void}
 */
export function openOnce(details, matters) {
  if (matters && details.dataset.matters !== 'true') details.open = true;
  details.dataset.matters = String(matters);
}

/** @type {Record<string, [number, number] | undefined>} Columns and rows, as on the screen. */
export const ARROW_KEYS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
