import { readdirSync, readFileSync } from 'node:fs';
import { root } from './service.js';

const folder = `${root}tests/fuzz/request/seeds`;

/** Good requests for every puzzle route. `body` is empty for a GET. */
export const samples = readdirSync(folder).map((name) => {
  const [target, ...body] = readFileSync(`${folder}/${name}`, 'utf8').split('\n');
  return { target, body: body.join('\n') };
});
