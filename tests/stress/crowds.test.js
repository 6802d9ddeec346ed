import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { until, withService } from '../support/service.js';
import { connect, postText, requestText, statusesIn } from '../support/wire.js';
import { jobCount, memoryUsed } from '../support/work.js';

const MAX_MEMORY = 192;
const PATIENT = ['--idle-timeout', '600'];

/** 100 KB of games earn a reply of several megabytes. */
const LARGE_BATCH = '0\n'.repeat(50_000);

async function assertCheapRequestsAreServed(service) {
  assert.equal((await (await service.fetch('/knight/2016')).json()).square, 2084);
  assert.equal((await service.post('/tictactoe', '35679')).status, 200);
  const thumbnail = await service.fetch('/knight?format=png&size=128');
  assert.equal((await thumbnail.blob()).type, 'image/png');
}

/** Checks the peak against the bound, closes the connections, and sees the memory come back. */
async function assertMemoryIsBoundedAndReturns(t, service, wires, baseline) {
  const peak = service.memory('VmHWM');
  const bound = MAX_MEMORY + (wires.length * 25) / 1024;
  wires.forEach((wire) => wire.socket.destroy());
  const closed = performance.now();
  await until('the memory is back', () => service.memory('VmRSS') < 25);
  const seconds = ((performance.now() - closed) / 1000).toFixed(1);
  t.diagnostic(`peak ${peak.toFixed(0)} MiB, of ${bound.toFixed(0)}; under 25 after ${seconds} s`);
  assert.ok(peak > MAX_MEMORY / 2, 'the crowd has filled the budget');
  assert.ok(peak - baseline < bound);
}

test('9,000 unfinished uploads stay within the budget and 25 KiB each', (t) =>
  withService(PATIENT, async (service) => {
    const upload = requestText('POST /tictactoe', ['Content-Length: 61000'], ' '.repeat(60_000));
    const wires = [];
    while (wires.length < 9000) {
      const batch = await Promise.all(Array.from({ length: 100 }, () => connect(service)));
      // A request first makes each connection touch all of its memory.
      await Promise.all(batch.map((wire) => wire.send(requestText('GET /healthz') + upload)));
      wires.push(...batch);
    }
    await assertCheapRequestsAreServed(service);
    await assertMemoryIsBoundedAndReturns(t, service, wires, 0);
  }));

test('60 clients that never read do not lock out one that does', (t) =>
  withService(PATIENT, async (service) => {
    const baseline = service.memory('VmRSS');
    const wires = [];
    while (wires.length < 60) {
      const wire = await connect(service, { reading: false });
      await wire.send(postText('/tictactoe/batch', LARGE_BATCH));
      await until('its job is over', async () => (await jobCount(service)) === 0);
      wires.push(wire);
    }
    await assertCheapRequestsAreServed(service);
    const asked = performance.now();
    const response = await service.post('/tictactoe/batch', LARGE_BATCH);
    assert.equal((await response.json()).results.length, 50_000);
    t.diagnostic(`the reader had its reply after ${(performance.now() - asked).toFixed(0)} ms`);
    await assertMemoryIsBoundedAndReturns(t, service, wires, baseline);
  }));

test('500 clients that trickle leave it answering', (t) =>
  withService(PATIENT, async (service) => {
    const baseline = service.memory('VmRSS');
    const wires = [];
    while (wires.length < 500) {
      const wire = await connect(service);
      const head = requestText('POST /tictactoe/batch', ['Content-Length: 1048576']);
      await wire.send(wires.length % 2 ? head + ' '.repeat(1e6) : 'GET / HTTP/1.1\r\nHost: ');
      wires.push(wire);
    }
    for (let round = 0; round < 10; round++) {
      await Promise.all([sleep(200), ...wires.map((wire) => wire.send('x'))]);
      await assertCheapRequestsAreServed(service);
    }
    await assertMemoryIsBoundedAndReturns(t, service, wires, baseline);
    await until('all is freed', async () => (await memoryUsed(service)) < 1e5);
  }));

for (const threads of ['1', '2']) {
  test(`pools of any size are served to the end, with --threads ${threads}`, () =>
    withService([...PATIENT, '--threads', threads], async (service) => {
      for (const size of [127, 128, 256, 512, 1024]) {
        const wires = await Promise.all(Array.from({ length: size }, () => connect(service)));
        for (let round = 1; round <= 10; round++) {
          wires.forEach((wire) => wire.send(requestText('GET /knight/5')));
          await until(`all ${size} are answered`, () =>
            wires.every((wire) => statusesIn(wire.received).length === round),
          );
        }
        wires.forEach((wire) => wire.socket.destroy());
      }
    }));
}
