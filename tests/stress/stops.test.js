import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { startService } from '../support/service.js';
import { connect, postText, requestText } from '../support/wire.js';

const STOPS = 500;
const REQUESTS = [
  requestText('GET /knight/7'),
  requestText('GET /knight/7', ['Connection: close']),
  requestText('GET /knight/summary?piece=king&limit=200000'),
  requestText('GET /knight/summary?piece=king&limit=900000&progress=true'),
  postText('/tictactoe/batch', '35679\n'.repeat(3000)),
];

/** Asks again and again, on new connections when it must, until the service is gone. */
async function pester(service, request, onReply) {
  for (let wire; (wire = await connect(service).catch(() => null)); await wire.closed) {
    const { socket } = wire;
    socket.on('data', (text) => {
      if (!text.startsWith('HTTP/')) return;
      onReply();
      socket.write(request);
    });
    socket.write(request);
  }
}

test(`${STOPS} stops under load all exit 0`, async (t) => {
  let replies = 0;
  for (let i = 0; i < STOPS; i++) {
    const service = await startService(['--threads', '2']);
    let clients;
    await new Promise((answered) => {
      const onReply = () => answered(replies++);
      clients = [...REQUESTS, ...REQUESTS].map((request) => pester(service, request, onReply));
    });
    await sleep(i % 20);
    // Every other stop is a hurried one, which cancels the jobs in flight.
    if (i % 2) service.child.kill('SIGINT');
    await service.stop();
    await Promise.all(clients);
  }
  assert.ok(replies > STOPS);
  t.diagnostic(`${replies} replies`);
});
