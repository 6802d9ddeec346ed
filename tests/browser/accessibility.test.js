import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import axe from 'axe-core';
import { hasAddress, shows, usePlayground } from './playground.js';

const GAMES = { name: 'games.csv', mimeType: 'text/csv', buffer: Buffer.from('35679\n11\n') };

/** Addresses, each with something that shows once it has loaded. */
const SCENES = {
  '#knight?step=30': '#knight-candidates .chosen',
  '#knight?piece=king&limit=1000': '#knight-picture[src]',
  '#knight?piece=dragon': '#knight-settings .problem:not(:empty)',
  '#tictactoe?hints=on&moves=1,5,2,4,9,6&round=4': '.hint.loss',
  '#tictactoe?width=19&height=19&moves=1,20,2,21,3': '.winning',
  '#quine?A=%22three%22': '#quine-runs .wrong',
  '#quine?languageA=c': '.programs textarea[readonly]',
};

async function tabTo(page, selector) {
  const focused = () => page.evaluate((wanted) => document.activeElement.matches(wanted), selector);
  for (let presses = 0; !(await focused()); presses++) {
    assert.ok(presses < 60, `Tab never reaches ${selector}`);
    await page.keyboard.press('Tab');
  }
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

describe('the page', () => {
  const { visit } = usePlayground();

  for (const [colorScheme, width] of [
    ['light', 1280],
    ['dark', 360],
  ]) {
    it(`fits ${width} px, and axe-core finds nothing in the ${colorScheme} theme`, () =>
      visit(
        '/#tictactoe',
        async (page) => {
          await page.evaluate(axe.source);
          await page.setInputFiles('#batch-file', GAMES);
          for (const [address, loaded] of Object.entries(SCENES)) {
            await page.evaluate((hash) => (location.hash = hash), address);
            await page.locator(loaded).first().waitFor();
            if (address.startsWith('#tictactoe'))
              await page.waitForSelector('#batch-rows .invalid');
            const { violations } = await page.evaluate(() =>
              window.axe.run({ resultTypes: ['violations'] }),
            );
            const findings = violations.flatMap(({ id, nodes }) =>
              nodes.map(({ target }) => `${address}: ${id} at ${target}`),
            );
            assert.deepEqual(findings, []);
            const pageWidth = await page.evaluate(() => document.documentElement.scrollWidth);
            assert.equal(pageWidth, width, address);
          }
        },
        { colorScheme, viewport: { width, height: 800 }, refusals: /400/ },
      ));
  }

  it('can be played by keyboard alone', () =>
    visit('/#knight?step=1', async (page) => {
      await shows(page, '#knight-step-title', 'Step 1');
      await tabTo(page, '#knight-slider');
      await press(page, 'ArrowRight', 'ArrowRight');
      await shows(page, '#knight-step-story', /^From square 3,/);

      await tabTo(page, '[data-view="tictactoe"]');
      await press(page, 'Enter');
      await shows(page, '#tictactoe-status', 'X to move: you');
      await tabTo(page, '[name="opponent"]');
      await press(page, 'Home');
      await tabTo(page, '#tictactoe-board button');
      await press(page, 'ArrowLeft', 'Enter', 'ArrowDown', 'ArrowRight', 'Space');
      await hasAddress(page, '#tictactoe?opponent=friend&moves=1,5');
      await press(page, 'Tab');
      assert.equal(await page.evaluate(() => document.activeElement.id), 'tictactoe-round');

      await tabTo(page, '[data-view="quine"]');
      await press(page, 'Enter');
      await shows(page, '#quine-verdict', /^Valid/);
      await tabTo(page, '[name="wordC"]');
      await press(page, 'x', 'Tab');
      await shows(page, '#quine-runs tr:last-child .own samp', 'x');
      assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), 'Copy A');
    }));
});
