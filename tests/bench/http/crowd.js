// Cheap requests, a second after a crowd of dear ones has arrived.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { withService } from '../../support/service.js';
import { connect, postText, requestText, statusesIn } from '../../support/wire.js';
import { median } from './load.js';
import * as dear from './requests.js';

const CHEAP = '/knight?format=svg';
const THUMBNAIL = '/knight?format=png&size=128';
const CLOSE = ['Connection: close'];

const times = (count, make) => Promise.all(Array.from({ length: count }, make));

/** Unless `waitsForAll`, the crowd's clients leave once the cheap requests are answered. */
async function measure(service, crowd, waitsForAll) {
  const wires = [];
  async function ask(path, body) {
    const start = performance.now();
    const wire = await connect(service);
    wires.push(wire);
    wire.send(
      body ? postText(path, JSON.stringify(body), CLOSE) : requestText(`GET ${path}`, CLOSE),
    );
    const [status] = statusesIn(await wire.closed);
    return { status, time: Math.round(performance.now() - start) };
  }
  async function oneByOne(count, path) {
    const replies = [];
    while (replies.length < count) replies.push(await ask(path));
    return replies;
  }

  const groups = { 'SVG, alone': await oneByOne(20, CHEAP) };
  for (const [name, [count, ...request]] of Object.entries(crowd)) {
    groups[name] = times(count, () => ask(...request));
  }
  await sleep(1000);
  const svgs = await oneByOne(20, CHEAP);
  const thumbnails = await times(100, () => ask(THUMBNAIL));
  assert.ok([...svgs, ...thumbnails].every((reply) => reply.status === 200));
  Object.assign(groups, { 'SVG, in the crowd': svgs, 'thumbnails, all at once': thumbnails });
  if (!waitsForAll) wires.forEach((wire) => wire.socket.destroy());

  const rows = {};
  for (const [name, group] of Object.entries(groups)) {
    const replies = await group;
    const answered = replies.filter((reply) => reply.status && reply.status !== 503);
    rows[name] = {
      sent: replies.length,
      answered: answered.length,
      refused: replies.filter((reply) => reply.status === 503).length,
      'median ms': median(answered.map((reply) => reply.time)) ?? null,
      'slowest ms': Math.max(0, ...answered.map((reply) => reply.time)) || null,
    };
  }
  console.table(rows);
  console.log(`Peak memory: ${service.memory('VmHWM').toFixed(0)} MiB`);
}

const FINISHING_CROWD = {
  'slowest picture': [9, dear.SLOWEST_PICTURE],
  'runaway program': [60, ...dear.RUNAWAY_PROGRAM],
  'hard search': [60, dear.HARD_SEARCH],
};
const LEAVING_CROWD = {
  'slowest picture': [9, dear.SLOWEST_PICTURE],
  'slowest search': [60, dear.SLOWEST_SEARCH],
  'move at level 5': [30, dear.SLOWEST_MOVE],
  sweep: [30, '/knight/sweep?start=1..10000'],
};

await withService([], (service) => measure(service, FINISHING_CROWD, true));
await withService([], (service) => measure(service, LEAVING_CROWD, false));
