import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { copyFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { scratchFolder } from '../support/scratch.js';
import { root, withService } from '../support/service.js';

test('a client typed from openapi.yaml compiles, and calls each puzzle', async () => {
  const folder = scratchFolder();
  const run = (tool, ...args) => {
    const result = spawnSync(`${folder}/node_modules/.bin/${tool}`, args, { cwd: folder });
    assert.equal(result.status, 0, `${result.stdout}${result.stderr}`);
  };
  symlinkSync(`${root}tests/node_modules`, `${folder}/node_modules`);
  copyFileSync(`${root}tests/contract/client.ts`, `${folder}/client.ts`);
  writeFileSync(`${folder}/package.json`, '{"type":"module"}');
  run('openapi-typescript', `${root}openapi.yaml`, '--output', 'api.ts');
  run('tsc', '--strict', '--skipLibCheck', '--module', 'nodenext', 'client.ts');

  const { callEachPuzzle } = await import(`${folder}/client.js`);
  assert.deepEqual(await withService([], (service) => callEachPuzzle(service.url)), {
    square: 2084,
    code: 'no-such-step',
    winner: 1,
    output: 'mutual',
    refused: 'bad-parameter',
  });
});
