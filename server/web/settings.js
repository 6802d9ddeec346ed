import { byId, find } from './dom.js';

/** @typedef {HTMLInputElement | HTMLSelectElement} Control */

/** @param {Control} control */
function defaultOf(control) {
  if (control instanceof HTMLInputElement) return control.defaultValue;
  return (
    Array.from(control.options).find((option) => option.defaultSelected) ?? control.options[0]
  ).value;
}

/**
 * A form whose controls are named as in the address and the API. The service judges their
 * values. A button with `data-preset="name=value&..."` sets several at once.
 */
export class Settings {
  #controls;
  #presets;
  #problem;

  /**
   * @param {string} id the form's; its problems are shown in the element `ID-problem`
   * @param {() => void} onChange
   */
  constructor(id, onChange) {
    const form = find(`#${id}`, HTMLFormElement);
    this.#controls = /** @type {Control[]} */ ([...form.querySelectorAll('input, select')]).filter(
      (control) => control.name,
    );
    this.#presets = Array.from(form.querySelectorAll('[data-preset]'), (button) => ({
      button,
      values: new URLSearchParams(button.getAttribute('data-preset') ?? ''),
    }));
    this.#problem = byId(`${id}-problem`);

    const changed = () => {
      this.#markPresets();
      onChange();
    };
    form.addEventListener('submit', (event) => event.preventDefault());
    for (const control of this.#controls) {
      control.addEventListener('change', changed);
      control.setAttribute('aria-describedby', this.#problem.id);
    }
    for (const { button, values } of this.#presets) {
      button.addEventListener('click', () => {
        values.forEach((value, name) => this.set(name, value));
        changed();
      });
    }
  }

  get values() {
    return Object.fromEntries(this.#controls.map(({ name, value }) => [name, value]));
  }

  /** The values that differ from the defaults. */
  get changes() {
    const changed = this.#controls.filter((control) => control.value !== defaultOf(control));
    return Object.fromEntries(changed.map(({ name, value }) => [name, value]));
  }

  /**
   * @param {string} name
   * @param {string | null} value null, or a choice that a list lacks, gives the default
   */
  set(name, value) {
    for (const control of this.#controls.filter((each) => each.name === name)) {
      if (control instanceof HTMLInputElement) {
        control.value = value ?? defaultOf(control);
      } else {
        control.value = value?.trim().toLowerCase() ?? defaultOf(control);
        if (control.selectedIndex < 0) control.value = defaultOf(control);
      }
    }
  }

  /** @param {URLSearchParams} state */
  restore(state) {
    for (const { name } of this.#controls) this.set(name, state.get(name));
    this.#markPresets();
  }

  /**
   * Shows a problem, and marks the first control that it names.
   * @param {string} detail
   */
  report = (detail) => {
    this.#problem.textContent = detail;
    const { values } = this;
    const culprit = detail.split(/\W+/).find((word) => Object.hasOwn(values, word));
    for (const control of this.#controls) {
      control.setAttribute('aria-invalid', String(control.name === culprit));
    }
  };

  #markPresets() {
    const current = this.values;
    for (const { button, values } of this.#presets) {
      const holds = [...values].every(([name, value]) => current[name] === value);
      button.setAttribute('aria-pressed', String(holds));
    }
  }
}
