// Requests that keep a worker busy, and a check for problem replies.
import assert from 'node:assert/strict';
import { until } from './service.js';
import { connect, requestText } from './wire.js';

/** With these flags, ENDLESS_WALK takes minutes on any machine. */
export const LONG_WALKS = ['--max-steps', '10000000000'];
export const ENDLESS_WALK = '/knight/summary?piece=wildebeest&limit=10000000000';

export const SHORT_JOB = '/knight/summary?piece=1,12';

export async function jobCount(service) {
  return (
    (await service.metric('puzzled_jobs_running')) + (await service.metric('puzzled_jobs_queued'))
  );
}

/** Starts endless walks, and returns their connections once the service holds them all. */
export async function startEndlessWalks(service, count) {
  const wires = [];
  while (wires.length < count) {
    const wire = await connect(service);
    await wire.send(requestText(`GET ${ENDLESS_WALK}`));
    wires.push(wire);
    await until('the walk is taken', async () => (await jobCount(service)) === wires.length);
  }
  return wires;
}

export async function assertProblem(response, status, code, detail = /./) {
  const problem = await response.json();
  assert.deepEqual([response.status, problem.status, problem.code], [status, status, code]);
  assert.equal(response.headers.get('content-type'), 'application/problem+json');
  assert.match(problem.detail, detail);
}
