import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startService, until, withService } from '../support/service.js';
import { exchange, requestText } from '../support/wire.js';

const ask = (service, line) => exchange(service, requestText(line, ['Connection: close']));

test('requests are counted by route pattern and status, over all threads', () =>
  withService(['--threads', '3'], async (service) => {
    for (const path of ['1', '2', '3', '0', 'x/y/z']) await ask(service, `GET /knight/${path}`);
    const found = 'route="/knight/{n}",status="200"';
    const expected = {
      [`puzzled_requests_total{${found}}`]: 3,
      'puzzled_requests_total{route="/knight/{n}",status="404"}': 1,
      'puzzled_requests_total{route="none",status="404"}': 1,
      [`puzzled_request_duration_seconds_count{${found}}`]: 3,
      [`puzzled_request_duration_seconds_bucket{${found},le="+Inf"}`]: 3,
      puzzled_build_info: 1,
    };
    for (const [name, value] of Object.entries(expected)) {
      await until(`${name} is ${value}`, async () => (await service.metric(name)) === value);
    }
  }));

test('the access log is off by default', async () => {
  const service = await startService();
  await ask(service, 'GET /knight/1');
  await service.stop();
  assert.equal(service.output.stdout, '');
});

test("the access log has a JSON line a request, where users' text stays text", async () => {
  const service = await startService(['--access-log', 'on', '--threads', '1']);
  const reply = await ask(service, 'GET /knight/2?_=1');
  await ask(service, 'GET /"},{"a":"\\\x1b[2J\xff');
  await service.stop();

  const [found, odd, ...more] = service.output.stdout.trimEnd().split('\n').map(JSON.parse);
  const { time, microseconds, ...rest } = found;
  assert.equal(new Date(time).toISOString(), time);
  assert.ok(Number.isInteger(microseconds));
  assert.deepEqual(rest, {
    client: '127.0.0.1',
    method: 'GET',
    target: '/knight/2?_=1',
    route: '/knight/{n}',
    status: 200,
    code: null,
    bytes: reply.split('\r\n\r\n')[1].length,
  });
  assert.deepEqual(
    [odd.target, odd.route, odd.code, more],
    ['/"},{"a":"\\\x1b[2J\ufffd', null, 'no-such-route', []],
  );
});

test('a log that nobody reads holds up neither requests nor the stop', async () => {
  const service = await startService(['--access-log', 'on']);
  service.child.stdout.pause();
  service.child.once('exit', () => service.child.stdout.resume());
  const many = requestText(`GET /healthz?_=${'x'.repeat(2000)}`).repeat(1000);
  await exchange(service, many + requestText('GET /healthz', ['Connection: close']));
  assert.ok((await service.metric('puzzled_access_log_dropped_total')) > 0);
  await service.stop();
});
