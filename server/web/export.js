// Taking things off the page: to the clipboard, or to a file.
import { byId, make } from './dom.js';

const NOTICE_MS = 1800;
const DOWNLOAD_START_MS = 60_000;
let noticeTimer = 0;

/** @param {string} text */
function notify(text) {
  const notice = byId('notice');
  notice.textContent = text;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => notice.replaceChildren(), NOTICE_MS);
}

/**
 * For plain HTTP to another machine, where browsers offer no `navigator.clipboard`.
 * @param {string} text
 */
function copyByCommand(text) {
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', fill);
  const copied = document.execCommand('copy');
  document.removeEventListener('copy', fill);
  return copied;
}

/**
 * @param {HTMLElement} button
 * @param {() => string} text
 */
export function copyOnClick(button, text) {
  button.addEventListener('click', async () => {
    try {
      await navigator.clipboard.writeText(text());
      notify('Copied');
    } catch {
      notify(copyByCommand(text()) ? 'Copied' : 'The browser refused: copy the text by hand');
    }
  });
}

/**
 * @param {Blob} blob
 * @param {string} name
 */
export function save(blob, name) {
  const href = URL.createObjectURL(blob);
  make('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_START_MS);
}
