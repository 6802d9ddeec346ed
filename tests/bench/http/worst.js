// The costliest requests known, each sent to a fresh service with the default flags.
import { setTimeout as sleep } from 'node:timers/promises';
import { withService } from '../../support/service.js';
import { cpuMicroseconds } from './load.js';

const LARGEST_PICTURE = '/knight?format=png&size=4096&count=20000000';
const run = (source) => ['/quine', { source }];
const verify = (source) => [
  '/quine/verify',
  { programs: ['', ' ', '  '].map((end) => source + end) },
];

const REQUESTS = {
  'knight: 20 million steps': ['/knight/summary?piece=wildebeest&limit=20000000'],
  'knight: a start at 10^9': ['/knight/summary?piece=wildebeest&start=1000000000&limit=20000000'],
  'knight: slowest picture': [`${LARGEST_PICTURE}&piece=1,200+33,190+101,172&rule=euclidean`],
  'knight: largest picture': [`${LARGEST_PICTURE}&piece=wazir+0,3&board=quadrant&start=448221907`],
  'tic-tac-toe: slowest search': ['/tictactoe/analysis?width=5&height=5&k=4&moves=2&mistakes=true'],
  'tic-tac-toe: largest batch': [
    '/tictactoe/batch',
    Array(50_000).fill([1, 2, 3, 4, 5, 6, 7, 8, 0]),
  ],
  'CJam: endless loop': run('{1}g'),
  'CJam: endless recursion': run('{F}:F~'),
  'CJam: doubling string': run('"a"{_+1}g'),
  'CJam: slowest': run('0{a}999*{_s;1}g'),
  'CJam: largest': run('[99999{1a}*]2%[40000{9,}*]2%[9000{60,}*]2%[1500{300,}*]2%200000,'),
  'CJam: slowest triple': verify('{9999,;1}g'),
};

const rows = {};
for (const [name, [path, body]] of Object.entries(REQUESTS)) {
  rows[name] = await withService([], async (service) => {
    await (await service.fetch('/healthz')).blob();
    const before = cpuMicroseconds(service.child.pid);
    const response = await (body ? service.post(path, JSON.stringify(body)) : service.fetch(path));
    await response.blob();
    await sleep(100);
    return {
      status: response.status,
      'CPU ms': Math.round((cpuMicroseconds(service.child.pid) - before) / 1000),
      'peak MiB': Math.round(service.memory('VmHWM')),
      'MiB afterwards': Math.round(service.memory('VmRSS')),
    };
  });
}
console.table(rows);
