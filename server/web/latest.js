import { Problem } from './api.js';

/**
 * Runs one task at a time. Starting another aborts the last, so that a late reply never
 * overwrites a newer one, and the service drops work that nobody waits for.
 */
export class Latest {
  /** @type {AbortController | null} */
  #controller = null;
  #report;

  /** @param {(detail: string) => void} report gets a task's problem, or '' as a task starts */
  constructor(report) {
    this.#report = report;
  }

  get running() {
    return this.#controller !== null;
  }

  /** @param {(signal: AbortSignal) => Promise<void>} task */
  async run(task) {
    this.cancel();
    const controller = (this.#controller = new AbortController());
    try {
      await task(controller.signal);
    } catch (error) {
      if (controller.signal.aborted) return;
      if (!(error instanceof Problem)) throw error;
      this.#report(error.message);
    } finally {
      if (this.#controller === controller) this.#controller = null;
    }
  }

  cancel() {
    this.#controller?.abort();
    this.#controller = null;
    this.#report('');
  }
}

/**
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 */
export async function pause(milliseconds, signal) {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  signal.throwIfAborted();
}

/**
 * A reporter for `Latest` that writes into an element.
 * @param {HTMLElement} element
 */
export const reportIn = (element) => (/** @type {string} */ detail) => {
  element.textContent = detail;
};
