import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { until, withService } from '../support/service.js';
import { connect, postText, requestText } from '../support/wire.js';
import { jobCount } from '../support/work.js';

/** The largest replies: 50,000 long problem objects, and a page of the widest numbers. */
const LARGE_REPLIES = [
  postText('/tictactoe/batch', '1,2,3,4,5,6,0\n'.repeat(50_000)),
  requestText('GET /knight?piece=0,200&board=quadrant&format=csv&from=500000').repeat(4),
];

test('500 clients that trickle and 200 that never read leave it answering, within 256 MiB', (t) =>
  withService(['--idle-timeout', '600'], async (service) => {
    const hoarders = [];
    for (let i = 0; i < 200; i++) {
      const wire = await connect(service, { reading: false });
      await wire.send(LARGE_REPLIES[i % 2]);
      // One at a time, so that the memory budget refuses them rather than the queue.
      await until('its job is over', async () => (await jobCount(service)) === 0);
      hoarders.push(wire);
    }
    const tricklers = [];
    for (let i = 0; i < 500; i++) {
      const wire = await connect(service);
      const head = requestText('POST /tictactoe/batch', ['Content-Length: 1048576']);
      await wire.send(i % 2 ? head + ' '.repeat(1_000_000) : 'GET / HTTP/1.1\r\nHost: ');
      tricklers.push(wire);
    }
    for (let round = 0; round < 10; round++) {
      await Promise.all([sleep(200), ...tricklers.map((wire) => wire.send('x'))]);
      assert.equal((await (await service.fetch('/knight/2016')).json()).square, 2084);
      assert.equal((await service.post('/tictactoe', '35679')).status, 200);
    }

    const used = (await service.metric('puzzled_memory_used_bytes')) / 2 ** 20;
    t.diagnostic(
      `budget used: ${used.toFixed(0)} MiB; peak: ${service.memory('VmHWM').toFixed(0)} MiB`,
    );
    assert.ok(used > 160, 'the crowd has filled the budget');
    assert.ok(service.memory('VmHWM') < 256);

    [...hoarders, ...tricklers].forEach((wire) => wire.socket.resetAndDestroy());
    await until(
      'all is freed',
      async () => (await service.metric('puzzled_memory_used_bytes')) < 1e5,
    );
  }));
