// Calls to the service. The same description of a call is sent, and shown as curl and fetch.

/**
 * @typedef {Record<string, string | number | undefined>} Query Empty values are left out.
 * @typedef {object} Call
 * @property {string} path relative to the page, so that a path prefix is kept
 * @property {Query} [query]
 * @property {object} [json] a body to post
 * @property {File} [file] a body to post
 * @property {string} [saveAs] a file name, for a reply that is not text
 */

/** A failure to show to the user. For a problem reply, the message is its `detail`. */
export class Problem extends Error {}

/** @param {Query} query */
export function queryString(query) {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== '');
  const text = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return text && `?${text.replaceAll('%2C', ',')}`;
}

/** @param {Call} call */
export const urlOf = ({ path, query = {} }) =>
  new URL(path + queryString(query), location.href).href;

/** @param {Response} response */
async function problemOf(response) {
  // A proxy, or the HTTP library itself, may refuse a request in HTML.
  const problem = await response.json().catch(() => null);
  return new Problem(problem?.detail ?? `the service answered with status ${response.status}`);
}

/**
 * @template T
 * @param {Call} call
 * @param {AbortSignal} signal
 * @param {(response: Response) => Promise<T>} read
 * @returns {Promise<T>} never fulfilled once the signal has aborted
 */
export async function send(call, signal, read) {
  const body = call.file ?? (call.json && JSON.stringify(call.json));
  try {
    const response = await fetch(urlOf(call), { method: body ? 'POST' : 'GET', body, signal });
    if (!response.ok) throw await problemOf(response);
    const reply = await read(response);
    signal.throwIfAborted();
    return reply;
  } catch (error) {
    if (error instanceof Problem || signal.aborted) throw error;
    const fileHint = call.file ? ', and choose the file again if it has changed' : '';
    throw new Problem(`no reply came from the service: check that it is running${fileHint}`);
  }
}

/** @type {(call: Call, signal: AbortSignal) => Promise<any>} */
export const getJson = (call, signal) => send(call, signal, (response) => response.json());

/** @type {(call: Call, signal: AbortSignal) => Promise<Blob>} */
export const getBlob = (call, signal) => send(call, signal, (response) => response.blob());
