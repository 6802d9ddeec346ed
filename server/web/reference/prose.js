// The little Markdown that the OpenAPI document uses: paragraphs, lists, code and bold text.
import { make } from '../shared/dom.js';

/** @param {string} text */
export const inline = (text = '') =>
  text.split(/(`[^`]+`|\*\*[^*]+\*\*)/).map((piece, i) => {
    if (i % 2 === 0) return piece;
    return piece.startsWith('`')
      ? make('code', {}, piece.slice(1, -1))
      : make('b', {}, piece.slice(2, -2));
  });

/** @type {(text: string) => (HTMLElement | string)[][]} */
function paragraphs(text) {
  return text
    .split(/\n\s*\n/)
    .filter((block) => block.trim())
    .map((block) => {
      const [first, ...items] = block.split(/^- /m);
      const list = make('ul', {}, ...items.map((item) => make('li', {}, ...inline(item))));
      return [first.trim() && make('p', {}, ...inline(first)), items.length > 0 ? list : ''];
    });
}

/** @param {string} text */
export const prose = (text = '') =>
  make(
    'div',
    { className: 'prose' },
    ...text
      .split(/^```.*\n?/m)
      .flatMap((part, i) => (i % 2 ? [make('pre', {}, part)] : paragraphs(part).flat())),
  );
