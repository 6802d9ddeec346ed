import assert from 'node:assert/strict';
import { test } from 'node:test';
import { until, withService } from '../support/service.js';
import { connect, exchange, postText, requestText, statusesIn } from '../support/wire.js';
import { assertProblem, SHORT_JOB } from '../support/work.js';

const MIB = 1024 * 1024;
const CLOSE = 'Connection: close';
const CHUNKED = 'Transfer-Encoding: chunked';
const chunks = (...parts) =>
  [...parts, ''].map((part) => `${part.length.toString(16)}\r\n${part}\r\n`).join('');

test('a target is read as it was sent', () =>
  withService([], async (service) => {
    const cases = [
      ['/knight/5%00x', 400],
      ['/knight/5%2Fmoves', 400],
      ['/knight%2F5', 404],
      ['/knight/%35/', 200],
      ['/knight/5?piece=knight%00x', 400],
      ['/knight/5?piece=knight+camel', 200],
      ['http://localhost/knight/5', 200],
      [`/knight/5?${'_=1&'.repeat(1000)}`, 200],
    ];
    for (const [target, status] of cases) {
      const reply = await exchange(service, requestText(`GET ${target}`, [CLOSE]));
      assert.deepEqual(statusesIn(reply), [status], target);
    }
  }));

test('a request that could be split in two ways is refused, and the connection closed', () =>
  withService([], async (service) => {
    const post = (headers, body = '[1]') => requestText('POST /tictactoe', headers, body);
    const faults = [
      post(['Content-Length: 3', 'Content-Length: 30']),
      post(['Content-Length: 3', CHUNKED], chunks('[1]')),
      post([CHUNKED, CHUNKED], chunks('[1]')),
      post(['Transfer-Encoding: gzip']),
      post(['Transfer-Encoding: gzip, chunked'], chunks('[1]')),
      post(['Content-Length : 3']),
      post(['Content-Length: -3']),
      post(['Transfer-Encoding:', ' chunked', 'Content-Length: 3']),
      post(['Content-Length: 3', ' 0']),
      post(['Content-Length: 3', 'Host: other']),
      'GET /knight/1 HTTP/1.1\r\n\r\n',
      `POST /tictactoe HTTP/1.0\r\n${CHUNKED}\r\n\r\n${chunks('[1]')}`,
    ];
    for (const fault of faults) {
      const reply = await exchange(service, fault + requestText('GET /knight/2'));
      assert.match(reply, /^HTTP\/1.1 (400|501)/, fault);
      assert.doesNotMatch(reply, /"square"|"result"/, fault);
    }
    assert.deepEqual(statusesIn(await exchange(service, 'GET /healthz HTTP/1.0\r\n\r\n')), [200]);
  }));

test('a header whose name only begins like a length is not one', () =>
  withService([], async (service) => {
    const headers = ['Content-Length-Original: 70', 'Transfer-Encoding-Was: gzip', CLOSE];
    const reply = await exchange(service, postText('/tictactoe', '[1]', headers));
    assert.deepEqual(statusesIn(reply), [200]);
  }));

test('a space after chunked is read by libmicrohttpd 1.0, and named as the cause before it', () =>
  withService([], async (service) => {
    const isOld = /libmicrohttpd="0\./.test(await (await service.fetch('/metrics')).text());
    const request = requestText('POST /tictactoe', [`${CHUNKED} `, CLOSE], chunks('[1]'));
    const expected = isOld ? /^HTTP\/1.1 400[^]*remove the white space/ : /^HTTP\/1.1 200/;
    assert.match(await exchange(service, request), expected);
  }));

test("a GET's body is refused, not ignored", () =>
  withService([], async (service) => {
    const request = requestText('GET /tictactoe', ['Content-Length: 3', CLOSE], '[5]');
    assert.match(await exchange(service, request), /^HTTP\/1.1 400[^]*or use POST/);
  }));

test('one connection takes requests in a row, past errors and jobs', () =>
  withService([], async (service) => {
    const requests = [
      requestText('GET /knight/1'),
      postText('/missing', 'a body'),
      requestText(`GET ${SHORT_JOB}`),
      postText('/tictactoe', '[1,1]'),
      requestText('POST /tictactoe', [CHUNKED], chunks('[1', ',2', ']')),
      requestText('GET /healthz', [CLOSE]),
    ];
    const replies = await exchange(service, requests.join(''));
    assert.deepEqual(statusesIn(replies), [200, 404, 200, 422, 200, 200]);
  }));

test('a body may have 1 MiB, and no more', () =>
  withService([], async (service) => {
    const padded = (length) => '[5]'.padEnd(length);
    assert.equal((await service.post('/tictactoe', padded(MIB))).status, 200);
    await assertProblem(await service.post('/tictactoe', padded(MIB + 1)), 413, 'too-large');
    const inChunks = requestText('POST /tictactoe', [CHUNKED, CLOSE], chunks(padded(MIB), ' '));
    assert.deepEqual(statusesIn(await exchange(service, inChunks)), [413]);
  }));

test('a client that sends all before it reads still gets its 413', () =>
  withService([], async (service) => {
    const wire = await connect(service);
    assert.ifError(await wire.send(postText('/tictactoe', ' '.repeat(8 * MIB), [CLOSE])));
    assert.deepEqual(statusesIn(await wire.closed), [413]);
  }));

test('a huge body is refused before it is sent, and an endless one is cut off', () =>
  withService([], async (service) => {
    for (const headers of [
      ['Content-Length: 99999999999'],
      [`Content-Length: ${2 * MIB}`, 'Expect: 100-continue'],
    ]) {
      const reply = await exchange(service, requestText('POST /tictactoe', headers));
      assert.deepEqual(statusesIn(reply), [413]);
    }
    const endless = requestText(
      'POST /tictactoe',
      [CHUNKED],
      `ffffffff\r\n${' '.repeat(17 * MIB)}`,
    );
    assert.equal(await exchange(service, endless), '');
    await until('it is let go', async () => (await service.metric('puzzled_connections')) <= 2);
  }));

test("8 KB of another site's cookies do no harm, and far more is refused", () =>
  withService([], async (service) => {
    const ask = async (cookieBytes) => {
      const cookie = `Cookie: ${`name=${'v'.repeat(393)}; `.repeat(cookieBytes / 400)}`;
      const browser = [`User-Agent: ${'x'.repeat(600)}`, 'Accept: text/html', cookie, CLOSE];
      return exchange(service, requestText('GET /', browser));
    };
    assert.match(await ask(8000), /^HTTP\/1.1 200/);
    assert.doesNotMatch(await ask(40000), /^HTTP\/1.1 200/);
    assert.equal((await service.fetch('/healthz')).status, 200);
  }));

test('the deepest JSON overflows no stack', () =>
  withService([], async (service) => {
    for (const depth of [2040, 100_000]) {
      const body = `{"moves":${'['.repeat(depth)}${']'.repeat(depth)}}`;
      assert.equal((await service.post('/tictactoe', body)).status, 400);
    }
  }));
