import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { test } from 'node:test';
import { freePort } from '../support/peers.js';
import { scratchFolder } from '../support/scratch.js';
import { cleanEnvironment, program, startService, until } from '../support/service.js';
import { connect, requestText, statusesIn } from '../support/wire.js';
import { assertProblem, LONG_WALKS, startEndlessWalks } from '../support/work.js';

const refusesConnections = (service) =>
  connect(service).then(
    (wire) => !wire.socket.destroy(),
    () => true,
  );

for (const signal of ['SIGTERM', 'SIGINT']) {
  test(`${signal} is a clean exit, with idle connections open`, async () => {
    const service = await startService(['--idle-timeout', '3600']);
    const idler = await connect(service);
    await service.stop(signal);
    assert.equal(await idler.closed, '');
  });
}

test('during the drain only readiness fails, and a second signal ends it', async () => {
  const service = await startService(['--drain', '3600']);
  assert.deepEqual(await (await service.fetch('/readyz')).json(), { status: 'ok' });
  assert.equal((await service.fetch('/readyz', { method: 'OPTIONS' })).status, 204);
  service.child.kill();
  await until('it is stopping', () => service.output.stderr.includes('stopping'));
  await assertProblem(await service.fetch('/readyz'), 503, 'busy');
  assert.equal((await service.fetch('/readyz', { method: 'OPTIONS' })).status, 503);
  assert.equal((await service.fetch('/healthz')).status, 200);
  const job = await service.fetch('/knight/summary?piece=1,12');
  assert.equal((await job.json()).steps, 646728);
  assert.equal(job.headers.get('connection'), 'close');
  await service.stop();
});

test('a request in flight is finished after the listener has closed', async () => {
  const service = await startService(['--drain', '1']);
  const wire = await connect(service);
  await wire.send(requestText('POST /tictactoe', ['Content-Length: 5'], '[1'));
  await until('it began', async () => (await service.metric('puzzled_requests_in_flight')) === 2);
  service.child.kill();
  await until('the listener has closed', () => refusesConnections(service));
  await wire.send(',2]');
  assert.match(await wire.closed, /"board":\["XO\."/);
  await service.exited();
});

test('jobs that would hold up the stop are answered 503', async () => {
  const service = await startService([...LONG_WALKS, '--workers', '2']);
  const wires = await startEndlessWalks(service, 3);
  await service.stop();
  for (const wire of wires) {
    assert.deepEqual(statusesIn(await wire.closed), [503]);
    assert.match(wire.received, /Retry-After: 1[^]*"code":"busy"/);
  }
});

/** Shell commands that start the service, whose words are "$@", in a scratch folder. */
const HOSTILE_OUTPUTS = {
  'both outputs on a full pipe':
    'mkfifo pipe; exec 3<>pipe; dd if=/dev/zero of=pipe oflag=nonblock 2>&-; exec "$@" >&3 2>&3',
  'descriptors 0 to 2 closed': 'exec "$@" <&- >&- 2>&-',
  'a log that reaches the limit on file size': 'ulimit -f 1; exec "$@" >log 2>&1',
};

for (const [name, script] of Object.entries(HOSTILE_OUTPUTS)) {
  test(`with ${name}, it serves until it is told to stop`, async (t) => {
    const port = await freePort();
    const command = [program, '--port', port, '--access-log', 'on'];
    const options = { cwd: scratchFolder(), env: cleanEnvironment, stdio: 'ignore' };
    const child = spawn('sh', ['-c', script, 'sh', ...command], options);
    t.after(() => child.kill('SIGKILL'));
    const ask = () => fetch(`http://127.0.0.1:${port}/knight/5`).then((r) => r.text(), String);
    await until('it answers', async () => /"square"/.test(await ask()));
    for (let i = 0; i < 50; i++) assert.match(await ask(), /"square"/);
    child.kill();
    assert.deepEqual(await once(child, 'exit', { signal: AbortSignal.timeout(60_000) }), [0, null]);
  });
}
