// Fails each allocation of the whole process in turn: libmicrohttpd's too.
import assert from 'node:assert/strict';
import { openSync, readSync, writeSync } from 'node:fs';
import { dirname } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { samples } from '../support/samples.js';
import { scratchFolder } from '../support/scratch.js';
import { program, until, withService } from '../support/service.js';
import { exchange, postText, requestText } from '../support/wire.js';
import { SHORT_JOB } from '../support/work.js';

const path = `${scratchFolder()}/control`;
const control = openSync(path, 'w+');
writeSync(control, new Int32Array(2));

const setCountdown = (count) => writeSync(control, Int32Array.of(count), 0, 4, 0);

function readControl() {
  const fields = new Int32Array(2);
  readSync(control, fields, 0, 8, 0);
  return { countdown: fields[0], liveBlocks: fields[1] };
}

const CLOSE = ['Connection: close'];
const ownRoutes = [
  '/',
  '/openapi.yaml',
  '/openapi.json',
  '/knight/5?progress=true',
  `/knight/5?_=${'x'.repeat(300)}`,
  '/web/index.html',
  '/healthz',
  '/readyz',
  '/metrics',
  '/x',
];
const requests = [
  ...samples.map(({ target, body }) =>
    body ? postText(target, body, CLOSE) : requestText(`GET ${target}`, CLOSE),
  ),
  ...ownRoutes.map((target) => requestText(`GET ${target}`, CLOSE)),
  requestText('GET /knight?count=1', ['X-Forwarded-Prefix: /api', ...CLOSE]),
  requestText('OPTIONS /quine', CLOSE),
];

/** Less what changes from one request to the next. */
const steady = (reply) =>
  reply
    .replace(/^Date: .*\r\n/m, '')
    .replace(/Content-Length[^]*puzzled_build_info[^]*dropped.*/, '');

const env = {
  LD_PRELOAD: `${dirname(program)}/../tests/libfailing_malloc.so`,
  FAILING_MALLOC_FILE: path,
};

test('a failed allocation gives a 500 or a closed connection, and no leak', (t) =>
  withService(
    ['--threads', '1', '--idle-timeout', '2', '--access-log', 'on'],
    async (service) => {
      const expected = [];
      for (const request of requests) expected.push(steady(await exchange(service, request)));
      // glibc keeps a block with each thread stack that it caches, so the cache is filled first.
      const job = requestText(`GET ${SHORT_JOB}`, CLOSE);
      await Promise.all(Array.from({ length: 8 }, () => exchange(service, job)));
      await until('they have closed', async () => {
        const before = readControl().liveBlocks;
        await sleep(200);
        return readControl().liveBlocks === before;
      });
      const blocksAtRest = readControl().liveBlocks;
      let failures = 0;
      for (const [index, request] of requests.entries()) {
        for (let n = 1, failed = true; failed; n++) {
          setCountdown(n);
          const reply = await exchange(service, request);
          failed = readControl().countdown === 0;
          setCountdown(0);
          failures += failed;
          const refused =
            failed && (reply === '' || /^HTTP\/1.1 500|no thread to spare/.test(reply));
          if (!refused) assert.equal(steady(reply), expected[index], `allocation ${n}`);
        }
        await until('all is freed', () => readControl().liveBlocks <= blocksAtRest);
      }
      assert.ok(failures > 10 * requests.length);
      t.diagnostic(`${failures} allocations failed, over ${requests.length} requests`);
    },
    { env },
  ));
