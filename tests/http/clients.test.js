import assert from 'node:assert/strict';
import { test } from 'node:test';
import { until, withService } from '../support/service.js';
import { connect, requestText, statusesIn } from '../support/wire.js';
import {
  assertProblem,
  fillLongQueue,
  jobCount,
  LONG_WALKS,
  startEndlessWalks,
} from '../support/work.js';

const IMPATIENT = ['--idle-timeout', '1'];
const MEMORY_USED = 'puzzled_memory_used_bytes';
const SCRAPE_BYTES = 100_000; // more than the request for the metrics holds itself

test('a silent client is closed', () =>
  withService(IMPATIENT, async (service) => {
    assert.equal(await (await connect(service)).closed, '');
    assert.ok((await service.metric('puzzled_connections_timed_out_total')) >= 1);
  }));

test('a client that trickles is closed, in the line, the headers or the body', () =>
  withService(IMPATIENT, async (service) => {
    const starts = [
      'GET /',
      'GET / HTTP/1.1\r\nHost: ',
      requestText('POST /tictactoe', ['Content-Length: 100000']),
    ];
    await Promise.all(
      starts.map(async (start) => {
        const wire = await connect(service);
        await wire.send(start);
        await until('it is closed', () => wire.socket.destroyed || (wire.send('1') && false));
        assert.deepEqual(statusesIn(wire.received), []);
      }),
    );
  }));

test('a job outlives the idle timeout', () =>
  withService([...IMPATIENT, ...LONG_WALKS], async (service) => {
    const [wire] = await startEndlessWalks(service, 1);
    for (let i = 0; i < 3; i++) await (await connect(service)).closed;
    assert.deepEqual([wire.socket.destroyed, await jobCount(service)], [false, 1]);
    wire.socket.destroy();
  }));

test('the jobs of clients that left are cancelled, running or queued', () =>
  withService([...LONG_WALKS, '--workers', '2'], async (service) => {
    const [running, queued, resetting] = await startEndlessWalks(service, 3);
    queued.socket.destroy();
    resetting.socket.resetAndDestroy();
    await until('the queue is empty', async () => (await jobCount(service)) === 1);
    running.socket.destroy();
    const left = 'puzzled_requests_total{route="/knight/summary",status="499"}';
    await until('all have ended', async () => (await service.metric(left)) === 3);
    assert.ok((await service.metric(MEMORY_USED)) < SCRAPE_BYTES);
  }));

test('past the queue a request is refused, and other work goes on', () =>
  withService([...LONG_WALKS, '--workers', '2'], async (service) => {
    const wires = await fillLongQueue(service);
    assert.equal(await service.metric('puzzled_jobs_running'), 1);

    const refused = await service.fetch('/knight/summary?piece=wildebeest');
    assert.equal(refused.headers.get('retry-after'), '1');
    await assertProblem(refused, 503, 'busy', /queue/);

    assert.equal((await (await service.fetch('/knight/11')).json()).square, 11);
    assert.equal((await (await service.fetch('/knight/summary?piece=camel')).json()).steps, 3723);
    assert.equal((await (await service.fetch('/knight/100000?piece=wazir')).json()).square, 100000);
    const search = await service.fetch('/tictactoe/analysis?width=5&height=4&k=4');
    assert.equal((await search.json()).value, 'draw');
    const loop = await service.post('/quine', '{"source":"{1}g"}');
    await assertProblem(loop, 422, 'over-limit');
    wires.forEach((wire) => wire.socket.destroy());
  }));

test('uploads count as they arrive; past the budget large work waits and small goes on', () =>
  withService(['--max-memory', '1'], async (service) => {
    const large = '[5]'.padEnd(500_000);
    const hog = await connect(service);
    await hog.send(
      requestText('POST /tictactoe', ['Content-Length: 1000000'], ' '.repeat(600_000)),
    );
    await until('it is counted', async () => (await service.metric(MEMORY_USED)) >= 600_000);

    await assertProblem(await service.post('/tictactoe', large), 503, 'busy', /--max-memory/);
    await assertProblem(await service.fetch('/knight?piece=king&format=csv'), 503, 'busy');
    assert.equal((await service.fetch('/knight', { method: 'HEAD' })).status, 200);
    assert.equal((await service.post('/tictactoe', '[5]')).status, 200);

    hog.socket.resetAndDestroy();
    await until('it is freed', async () => (await service.metric(MEMORY_USED)) < SCRAPE_BYTES);
    assert.equal((await service.post('/tictactoe', large)).status, 200);
  }));

test('a reply counts until it is sent, and a client that never reads is closed', () =>
  withService(['--idle-timeout', '3'], async (service) => {
    const wire = await connect(service, { reading: false });
    // More than the kernel's buffers take.
    await wire.send(requestText('GET /knight?piece=wildebeest&format=csv').repeat(20));
    await until('it is held', async () => (await service.metric(MEMORY_USED)) > 1_000_000);
    await until('it is freed', async () => (await service.metric(MEMORY_USED)) < SCRAPE_BYTES);
    wire.socket.destroy();
  }));

test('out of file descriptors, idlers make way for a new client', () =>
  withService(
    ['--threads', '1', '--idle-timeout', '3600'],
    async (service) => {
      const idlers = await Promise.all(Array.from({ length: 100 }, () => connect(service)));
      assert.equal((await service.fetch('/knight/1')).status, 200);
      assert.ok((await service.metric('puzzled_connections_timed_out_total')) > 0);
      idlers.forEach((wire) => wire.socket.destroy());
    },
    { wrapper: ['sh', '-c', 'ulimit -n 64 && exec "$0" "$@"'] },
  ));
