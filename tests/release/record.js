// Records a release for release.test.js: PUZZLED_COMMAND=path/to/puzzled node tests/release/record.js
import { writeFileSync } from 'node:fs';
import { withService } from '../support/service.js';
import { observe } from './observe.js';
import { requests } from './requests.js';

await withService([], async (service) => {
  const { version } = await (await service.fetch('/')).json();
  const lines = [];
  for (const request of requests) {
    lines.push(`${JSON.stringify({ ...request, reply: await observe(service, request) })}\n`);
  }
  writeFileSync(new URL(`${version}.jsonl`, import.meta.url), lines.join(''));
  console.log(`Recorded ${lines.length} replies of ${version}`);
});
