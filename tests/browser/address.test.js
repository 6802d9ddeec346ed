import assert from 'node:assert/strict';
import { request } from 'node:http';
import { describe, it } from 'node:test';
import { button, field, hasAddress, shows, usePlayground, withSite } from './playground.js';

const tab = (page, name) => page.getByRole('link', { name, exact: true });

describe("the page's address", () => {
  const playground = usePlayground();
  const { visit } = playground;

  it('keeps each view through other tabs, Back and a reload', () =>
    visit('/#knight?piece=camel&step=5&camera=close', async (page) => {
      const standsAtStep5 = async () => {
        await page.getByRole('heading', { name: 'Step 5', exact: true }).waitFor();
        assert.equal(await field(page, 'piece').inputValue(), 'camel');
        assert.equal(await button(page, 'Close up').getAttribute('aria-pressed'), 'true');
      };
      await standsAtStep5();
      await tab(page, 'Quines').click();
      await button(page, 'Perl').click();
      await hasAddress(page, '#quine?languageA=perl&languageB=perl&languageC=perl');
      await tab(page, 'Knight').click();
      await standsAtStep5();
      await page.goBack();
      await page.reload();
      await shows(page, '.programs .file', 'A.pl');
      assert.equal(await page.title(), 'Three mutual quines · puzzled');
    }));

  it('may hold anything', () =>
    visit(
      '/?utm_source=mail',
      async (page) => {
        for (const [address, selector, expected] of [
          ['#constructor?__proto__=1&step=3', '#knight-step-title', 'Step 3'],
          ['#knight?step=1e999&camera=1e308,-1e308,0&rule=%', '#knight-step-title', 'Step 2,016'],
          ['#knight?step=-4&camera=NaN,,&board=QUADRANT', '#knight-steps', 'of 2,402'],
          ['#knight?start=<b>1</b>', '#knight-settings .problem', /<b>1<\/b>/],
          ['#tictactoe?moves=1,2,3&round=99&opponent=x&you=O', '#tictactoe-status', /^O.*you/],
          ['#tictactoe?moves=1,<i>', '#tictactoe-replay .problem', /<i>/],
          [`#tictactoe?width=${'9'.repeat(30)}`, '#tictactoe-size .problem', /width/],
          ['#quine?languageA=toString&A=</textarea>', '#quine-verdict', /^(Not valid|Undecided)/],
        ]) {
          await page.evaluate((hash) => (location.hash = hash), address);
          await shows(page, selector, expected);
        }
      },
      { refusals: /400/ },
    ));

  it('may have a path prefix', () =>
    withSite(
      (incoming, outgoing) => {
        if (!incoming.url.startsWith('/games/')) return outgoing.writeHead(404).end();
        const url = playground.service.url + incoming.url.slice('/games'.length);
        const relay = request(
          url,
          { method: incoming.method, headers: incoming.headers },
          (reply) => reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers)),
        );
        incoming.pipe(relay.on('error', () => outgoing.destroy()));
      },
      (site) =>
        visit(`${site}/games/`, async (page) => {
          await shows(page, '#call-curl', `curl ${site}/games/knight/2016/moves`);
          await tab(page, 'Quines').click();
          await shows(page, '#quine-verdict', /^Valid/);
          const contract = await tab(page, 'openapi.yaml').evaluate(({ href }) => href);
          assert.equal(contract, `${site}/games/openapi.yaml`);
        }),
    ));
});
