// One program's source, with its size and the ways to take it away.
import { find, setText } from '../shared/dom.js';
import { copyOnClick, saveOnClick } from '../shared/export.js';
import { peek } from '../shared/replies.js';
import { counted } from '../shared/words.js';
import { allCjam, bytesOf, editOf, getPrograms, NAMES, store, tripleCall } from './triple.js';

export class Card {
  #name;
  #element;
  #editor;

  /** @param {string} name */
  constructor(name) {
    const template = find('#quine-card', HTMLTemplateElement);
    this.#name = name;
    this.#element = document.importNode(find('article', HTMLElement, template.content), true);
    template.before(this.#element);
    this.#editor = find('textarea', HTMLTextAreaElement, this.#element);
    this.#editor.ariaLabel = `Source of ${name}`;
    this.#part('.letter').textContent = name;
    this.#part('.copy').ariaLabel = `Copy ${name}`;
    this.#part('.save').ariaLabel = `Download ${name}`;

    const index = NAMES.indexOf(name);
    this.#editor.oninput = () => {
      const { value } = this.#editor;
      const original = peek(tripleCall())?.reply?.programs[index].source;
      store.replace({ [name]: value === original ? undefined : value });
    };
    copyOnClick(this.#part('.copy'), async (get) => (await getPrograms(get))[index].source);
    saveOnClick(this.#part('.save'), async (get) => {
      const { source, file } = (await getPrograms(get))[index];
      return new File([source], file);
    });
  }

  /** @param {import('./triple.js').Program | undefined} program */
  show(program) {
    const source = program?.source ?? editOf(store.state, this.#name);
    if (this.#editor.value !== (source ?? '')) this.#editor.value = source ?? '';
    this.#editor.readOnly = source === undefined || !allCjam(store.state);
    setText(this.#part('.file'), program?.file ?? this.#name);
    const size = source === undefined ? '–' : counted(bytesOf(source), 'byte');
    setText(this.#part('.bytes'), program?.edited ? `${size}, edited` : size);
  }

  /** @param {string} selector */
  #part(selector) {
    return find(selector, HTMLElement, this.#element);
  }
}
