import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';

const folders = [];
process.on('exit', () => folders.forEach((folder) => rmSync(folder, { recursive: true })));

/** An empty folder that lasts as long as this process. */
export function scratchFolder() {
  const folder = mkdtempSync(`${tmpdir()}/puzzled-`);
  chmodSync(folder, 0o755); // nginx's workers run as another user
  folders.push(folder);
  return folder;
}
