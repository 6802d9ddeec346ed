import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { becomes, usePlayground, withSite } from './playground.js';

const PAGE = '<!doctype html><title>A front end</title><link rel="icon" href="data:,">';
const servePage = (_, response) => response.setHeader('Content-Type', 'text/html').end(PAGE);

/** Calls the service from the page. A JSON content type makes the browser send a preflight. */
const call = (page, url, json) =>
  page.evaluate(
    async ({ url, body }) => {
      const post = { method: 'POST', headers: { 'Content-Type': 'application/json' }, body };
      const reply = await fetch(url, body ? post : {});
      const headers = Object.fromEntries(reply.headers);
      return { status: reply.status, headers, body: await reply.json() };
    },
    { url, body: json && JSON.stringify(json) },
  );

describe('a page on another origin', () => {
  const playground = usePlayground(['--access-log', 'on']);
  const onSite = (use, options) =>
    withSite(servePage, (site) => playground.visit(site, use, options));

  it('calls all three puzzles, and reads their headers and problems', () =>
    onSite(
      async (page) => {
        const { url, output } = playground.service;
        const steps = await call(page, `${url}/knight?count=4`);
        assert.deepEqual(steps.body.squares, [1, 10, 3, 6]);
        assert.match(steps.headers.link, /rel="next"/);
        assert.match(steps.headers.etag, /^".+"$/);

        const game = await call(page, `${url}/tictactoe`, { moves: [3, 5, 6, 7, 9] });
        assert.deepEqual([game.body.winner, game.body.round], [1, 5]);
        const run = await call(page, `${url}/quine`, { program: 'B', input: 'B' });
        assert.equal(run.body.output, 'mutual');

        const missing = await call(page, `${url}/knight/2017`);
        assert.deepEqual([missing.status, missing.body.code], [404, 'no-such-step']);
        const illegal = await call(page, `${url}/tictactoe`, { moves: [1, 1] });
        assert.deepEqual([illegal.status, illegal.body.code], [422, 'illegal-move']);

        await becomes(() => output.stdout, /"OPTIONS".*"\/tictactoe"[^]*"OPTIONS".*"\/quine"/);
      },
      { refusals: /404|422/ },
    ));
});
