// One program's source, with its size and the ways to take it away.
import { find, grouped } from './dom.js';
import { copyOnClick, save } from './export.js';
import { fileNameOf } from './quine-commands.js';

export class Card {
  /** @type {import('./quine-commands.js').Program | null} As the service wrote it. */
  #program = null;
  /** @type {string | undefined} The user's own source, where it differs. */
  edit;
  #element;
  #editor;

  /**
   * @param {string} name
   * @param {() => void} onEdit
   */
  constructor(name, onEdit) {
    const template = find('#quine-card', HTMLTemplateElement);
    this.name = name;
    this.#element = document.importNode(find('article', HTMLElement, template.content), true);
    template.before(this.#element);
    this.#editor = find('textarea', HTMLTextAreaElement, this.#element);
    this.#editor.setAttribute('aria-label', `Source of ${name}`);
    this.#part('.letter').textContent = name;
    this.#part('.copy').setAttribute('aria-label', `Copy ${name}`);
    this.#part('.save').setAttribute('aria-label', `Download ${name}`);

    this.#editor.oninput = () => {
      this.#setEdit(this.#editor.value);
      onEdit();
    };
    copyOnClick(this.#part('.copy'), () => this.source);
    this.#part('.save').onclick = () => {
      if (this.#program) save(new Blob([this.source]), fileNameOf(this.#program));
    };
  }

  get source() {
    return this.edit ?? this.#program?.source ?? '';
  }

  get bytes() {
    return new TextEncoder().encode(this.source).length;
  }

  /**
   * @param {import('./quine-commands.js').Program} program
   * @param {boolean} editable
   * @param {string | undefined} edit
   */
  show(program, editable, edit) {
    this.#program = program;
    this.#setEdit(editable ? edit : undefined);
    this.#editor.value = this.source;
    this.#editor.readOnly = !editable;
    this.#part('.file').textContent = fileNameOf(program);
  }

  /** @param {string | undefined} source */
  #setEdit(source) {
    this.edit = source === this.#program?.source ? undefined : source;
    const edited = this.edit === undefined ? '' : ', edited';
    this.#part('.bytes').textContent = `${grouped(this.bytes)} bytes${edited}`;
  }

  /** @param {string} selector */
  #part(selector) {
    return find(selector, HTMLElement, this.#element);
  }
}
