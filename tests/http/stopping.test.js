import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startService, until } from '../support/service.js';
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
  service.child.kill();
  await until('it is stopping', () => service.output.stderr.includes('stopping'));
  await assertProblem(await service.fetch('/readyz'), 503, 'busy');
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
