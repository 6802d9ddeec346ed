// Requests that keep a worker busy, and a check for problem replies.
import assert from 'node:assert/strict';
import { until } from './service.js';
import { connect, requestText } from './wire.js';

/** With these flags, ENDLESS_WALK takes minutes on any machine. */
export const LONG_WALKS = ['--max-steps', '10000000000'];
export const ENDLESS_WALK = '/knight/summary?piece=wildebeest&limit=10000000000';

export const SHORT_JOB = '/knight/summary?piece=1,12';

export const jobCount = (service) => service.metric('puzzled_jobs_running', 'puzzled_jobs_queued');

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

/** For a service with two workers, which runs one long job at a time. */
export async function fillLongQueue(service) {
  const places = await service.metric('puzzled_queue_capacity{kind="long"}');
  return startEndlessWalks(service, places + 1);
}

export async function assertProblem(response, status, code, detail = /./) {
  const problem = await response.json();
  assert.deepEqual([response.status, problem.status, problem.code], [status, status, code]);
  assert.equal(response.headers.get('content-type'), 'application/problem+json');
  assert.match(problem.detail, detail);
}
