import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { withService } from '../support/service.js';
import { assertProblem } from '../support/work.js';

test('the classic walk is OEIS A316667', () =>
  withService([], async (service) => {
    const last = await (await service.fetch('/knight/2016')).json();
    assert.deepEqual([last.square, last.trapped], [2084, true]);
    const bfile = await (await service.fetch('/knight?format=bfile')).text();
    assert.equal(
      createHash('sha256').update(bfile).digest('hex'),
      'ac124d2d6761707da7634aba4dcf5071a19dd065a1eedec02adc7c262f545c6b',
    );
    await assertProblem(await service.fetch('/knight/2017'), 404, 'no-such-step', /2016/);
  }));

test('following Link gives the whole walk', () =>
  withService([], async (service) => {
    const squares = [];
    for (let url = `${service.url}/knight?piece=camel&count=1000`; url;) {
      const response = await fetch(url);
      squares.push(...(await response.json()).squares);
      const next = /<(.*)>; rel="next"/.exec(response.headers.get('link'));
      url = next && new URL(next[1], url);
    }
    assert.deepEqual([squares.length, squares.at(-1)], [3723, 7081]);
  }));

test('games are judged, whatever the content type', () =>
  withService([], async (service) => {
    const games = [
      ['{3, 5, 6, 7, 9, 8, 1, 2, 3}', 'application/x-www-form-urlencoded', 1, 5],
      ['[2,3,4,5,6,7,1,8,9]', 'text/plain;charset=UTF-8', 2, 6],
      ['{"moves":[1,2,4,5,6,7,3,8,9]}', 'application/json; charset=utf-8', 2, 8],
      ['123547689', 'image/png', 2, 8],
    ];
    for (const [body, type, winner, round] of games) {
      const options = { method: 'POST', body, headers: { 'content-type': type } };
      const verdict = await (await service.fetch('/tictactoe', options)).json();
      assert.deepEqual([verdict.winner, verdict.round], [winner, round], body);
    }
  }));

test('each quine prints the third, or its own word', () =>
  withService([], async (service) => {
    const words = { A: 'three', B: 'mutual', C: 'quines' };
    for (const program of 'ABC') {
      for (const input of 'ABC') {
        const third = [...'ABC'].find((name) => name !== program && name !== input);
        const expected =
          program === input
            ? words[program]
            : await (await service.fetch(`/quine/${third}`)).text();
        const run = await service.post('/quine', JSON.stringify({ program, input }));
        assert.equal((await run.json()).output.replace(/\n$/, ''), expected);
      }
    }
  }));
