import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { until, withService } from '../support/service.js';
import { connect, postText, requestText, statusesIn } from '../support/wire.js';
import {
  assertProblem,
  ENDLESS_WALK,
  holdMemory,
  jobCount,
  LARGE_BODY,
  LITTLE_MEMORY,
  LONG_WALKS,
  memoryUsed,
  SHORT_JOB,
  startEndlessWalks,
} from '../support/work.js';

const IMPATIENT = ['--idle-timeout', '1'];
const SCRAPE_BYTES = 100_000; // more than the request for the metrics holds itself

/** A small request with a reply of several megabytes. */
const LARGE_REPLY = postText('/tictactoe/batch', '0\n'.repeat(20_000), ['Connection: close']);

for (const count of [128, 256]) {
  test(`${count} requests that become ready at once are all answered`, () =>
    withService(['--threads', '1', '--idle-timeout', '3600'], async (service) => {
      const wires = await Promise.all(Array.from({ length: count }, () => connect(service)));
      const ask = (wire) => wire.send(requestText('GET /knight/5'));
      const haveReplies = (replies) => () =>
        wires.every((wire) => statusesIn(wire.received).length === replies);
      await Promise.all(wires.map(ask));
      await until('each has a reply', haveReplies(1));
      // While the service is frozen, the requests pile up into one batch of events.
      service.child.kill('SIGSTOP');
      await sleep(50);
      await Promise.all(wires.map(ask));
      service.child.kill('SIGCONT');
      await until('each has a second reply', haveReplies(2));
      wires.forEach((wire) => wire.socket.destroy());
    }));
}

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
    assert.ok((await memoryUsed(service)) < SCRAPE_BYTES);
  }));

test('a job is cancelled though its client sent a stray line end before it left', () =>
  withService(LONG_WALKS, async (service) => {
    const [wire] = await startEndlessWalks(service, 1);
    wire.socket.end('\r\n', () => wire.socket.destroy());
    await until('it has ended', async () => (await jobCount(service)) === 0);
  }));

test('uploads whose close arrives with their last bytes are let go', () =>
  withService(['--idle-timeout', '3600'], async (service) => {
    service.child.kill('SIGSTOP');
    for (let i = 0; i < 50; i++) {
      const { socket } = await connect(service);
      socket.end(requestText('POST /tictactoe', ['Content-Length: 90000'], ' '.repeat(i * 500)));
      await once(socket, 'finish');
      socket.destroy();
    }
    service.child.kill('SIGCONT');
    const left = 'puzzled_requests_total{route="/tictactoe",status="499"}';
    await until('all have ended', async () => (await service.metric(left)) === 50);
  }));

test('a client that half-closes gets a cheap answer, and then the end of the stream', () =>
  withService(['--idle-timeout', '3600', ...LONG_WALKS], async (service) => {
    const job = 'GET /knight/summary?piece=king&limit=100000';
    const cases = [
      [['GET /knight/5'], [200]],
      [[job], [200]],
      [
        [job, 'GET /knight/0', job],
        [200, 404, 200],
      ],
      [[`GET ${ENDLESS_WALK}`], [503]],
    ];
    for (const [lines, statuses] of cases) {
      const wire = await connect(service);
      wire.socket.end(lines.map((line) => requestText(line)).join(''));
      assert.deepEqual(statusesIn(await wire.closed), statuses, lines.join());
    }
  }));

test('a slow but steady reader outlives the idle timeout', () =>
  withService(IMPATIENT, async (service) => {
    const wire = await connect(service, { reading: false });
    await wire.send(LARGE_REPLY);
    const parts = [];
    for (let pause = 0; pause < 12; pause++) {
      await sleep(250);
      parts.push(wire.socket.read() ?? Buffer.alloc(0));
    }
    for await (const part of wire.socket) parts.push(part);
    const body = Buffer.concat(parts).toString().split('\r\n\r\n')[1];
    assert.equal(JSON.parse(body).results.length, 20_000);
  }));

test('cheap and brief work passes jobs that never end', () =>
  withService([...LONG_WALKS, '--workers', '2'], async (service) => {
    const wires = await startEndlessWalks(service, 4);
    assert.equal((await (await service.fetch('/knight/11')).json()).square, 11);
    assert.equal((await (await service.fetch(SHORT_JOB)).json()).steps, 646728);
    const thumbnails = Array.from({ length: 100 }, async () => {
      const response = await service.fetch('/knight?format=png&size=64&count=200');
      return (await response.blob()) && response.status;
    });
    assert.deepEqual(new Set(await Promise.all(thumbnails)), new Set([200]));
    assert.ok((await service.metric('puzzled_jobs_running')) <= 2);
    wires.forEach((wire) => wire.socket.resetAndDestroy());
  }));

test('uploads count as they arrive; past the budget large ones are refused and small ones go on', () =>
  withService(LITTLE_MEMORY, async (service) => {
    const hog = await holdMemory(service);
    const refused = await service.post('/tictactoe', LARGE_BODY);
    assert.equal(refused.headers.get('retry-after'), '1');
    await assertProblem(refused, 503, 'busy', /--max-memory/);
    assert.equal((await service.fetch('/knight', { method: 'HEAD' })).status, 200);
    assert.equal((await service.post('/tictactoe', '[5]')).status, 200);

    hog.socket.resetAndDestroy();
    await until('it is freed', async () => (await memoryUsed(service)) < SCRAPE_BYTES);
    assert.equal((await service.post('/tictactoe', LARGE_BODY)).status, 200);
  }));

test('a request that could never fit the budget is over the limit', () =>
  withService(LITTLE_MEMORY, async (service) => {
    const response = await service.post('/tictactoe/batch', '0\n'.repeat(20_000));
    await assertProblem(response, 422, 'over-limit', /1 MiB \(--max-memory\)/);
  }));

test('a client that does not read makes way for a job that needs its memory', () =>
  withService(['--max-memory', '6', '--idle-timeout', '3600'], async (service) => {
    const hoarder = await connect(service, { reading: false });
    await hoarder.send(LARGE_REPLY);
    await until('its reply is held', async () => {
      return (await memoryUsed(service)) > 3_000_000 && (await jobCount(service)) === 0;
    });
    const other = await connect(service);
    await other.send(LARGE_REPLY);
    assert.deepEqual(statusesIn(await other.closed), [200]);
    assert.equal(await service.metric('puzzled_connections_timed_out_total'), 1);
    hoarder.socket.destroy();
  }));

test('a reply counts until it is sent, and a client that never reads is closed', () =>
  withService(['--idle-timeout', '1'], async (service) => {
    const wire = await connect(service, { reading: false });
    await wire.send(LARGE_REPLY);
    await until('it is held', async () => (await memoryUsed(service)) > 1_000_000);
    await until('it is freed', async () => (await memoryUsed(service)) < SCRAPE_BYTES);
    assert.ok((await service.metric('puzzled_connections_timed_out_total')) >= 1);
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
