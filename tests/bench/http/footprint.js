// Starting, stopping, memory, and quick replies while the workers are full.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { startService, withService } from '../../support/service.js';
import { connect } from '../../support/wire.js';
import { LONG_WALKS, startEndlessWalks } from '../../support/work.js';
import { load, median, ON_SERVER_CORE } from './load.js';
import { steps, verdicts } from './requests.js';

const report = (what, value, unit) => console.log(`${what.padEnd(52)} ${value.toFixed(1)} ${unit}`);

async function timed(action) {
  const start = performance.now();
  return [await action(), performance.now() - start];
}

async function startingAndStopping() {
  const runs = [];
  for (let i = 0; i < 21; i++) {
    const [service, start] = await timed(() => startService());
    await sleep(50);
    const memory = service.memory('VmRSS');
    const [, stop] = await timed(() => service.stop());
    runs.push({ start, memory, stop });
  }
  report('from exec to listening', median(runs.map((run) => run.start)), 'ms');
  report('from SIGTERM to exit, idle', median(runs.map((run) => run.stop)), 'ms');
  report('resident, idle', median(runs.map((run) => run.memory)), 'MiB');
}

async function openConnections(service) {
  const before = service.memory('VmRSS');
  const wires = [];
  while (wires.length < 10_000) wires.push(await connect(service));
  await Promise.all(wires.map((wire) => wire.send(steps[0]) && once(wire.socket, 'data')));
  assert.ok(wires.every((wire) => wire.received.startsWith('HTTP/1.1 200')));
  const each = ((service.memory('VmRSS') - before) * 1024) / wires.length;
  report('each of 10,000 open, served connections', each, 'KiB');
  wires.forEach((wire) => wire.socket.resetAndDestroy());
}

async function growth(service) {
  const requests = [...steps, ...verdicts];
  await load(service, requests, 2);
  const before = service.memory('VmRSS');
  let count = 0;
  while (count < 10_000_000) count += (await load(service, requests, 10)).count;
  const grown = (service.memory('VmRSS') - before) * 1024;
  report(`growth over ${(count / 1e6).toFixed(1)} million requests`, grown, 'KiB');
}

async function fullWorkers(service) {
  const walks = await startEndlessWalks(service, 8);
  const { p99 } = await load(service, steps, 5);
  report('p99 of /knight/{n}, workers full on the same core', p99, 'ms');
  walks.forEach((wire) => wire.socket.destroy());
}

await startingAndStopping();
await withService([], openConnections);
await withService([], growth, { wrapper: ON_SERVER_CORE });
await withService(LONG_WALKS, fullWorkers, { wrapper: ON_SERVER_CORE });
