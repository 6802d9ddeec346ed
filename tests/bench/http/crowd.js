// Cheap requests, a second after a crowd of the dearest ones has arrived.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { withService } from '../../support/service.js';
import { median } from './load.js';
import { RUNAWAY_PROGRAM, SLOWEST_PICTURE, SLOWEST_SEARCH } from './requests.js';

const CHEAP = '/knight?format=svg';
const THUMBNAIL = '/knight?format=png&size=128';

const many = (count, make) => Promise.all(Array.from({ length: count }, make));

await withService([], async (service) => {
  async function ask(path, body) {
    const start = performance.now();
    const response = await (body ? service.post(path, JSON.stringify(body)) : service.fetch(path));
    await response.blob();
    return { status: response.status, time: performance.now() - start };
  }
  async function oneByOne(count, path) {
    const replies = [];
    while (replies.length < count) replies.push(await ask(path));
    return replies;
  }

  const groups = {
    'SVG, alone': await oneByOne(20, CHEAP),
    'thumbnail, alone': await oneByOne(20, THUMBNAIL),
    'slowest picture': many(9, () => ask(SLOWEST_PICTURE)),
    'runaway program': many(60, () => ask(...RUNAWAY_PROGRAM)),
    'slowest search': many(60, () => ask(SLOWEST_SEARCH)),
  };
  await sleep(1000);
  groups['SVG, in the crowd'] = await oneByOne(20, CHEAP);
  groups['thumbnails at once, in the crowd'] = await many(100, () => ask(THUMBNAIL));

  const rows = {};
  for (const [name, group] of Object.entries(groups)) {
    const replies = await group;
    const times = replies.map((reply) => Math.round(reply.time));
    rows[name] = {
      sent: replies.length,
      503: replies.filter((reply) => reply.status === 503).length,
      'median ms': median(times),
      'slowest ms': Math.max(...times),
    };
    if (name.includes('crowd'))
      assert.ok(
        replies.every((reply) => reply.status === 200),
        name,
      );
  }
  console.table(rows);
  console.log(`Peak memory: ${service.memory('VmHWM').toFixed(0)} MiB`);
});
