// Opens the real service's page in a real browser.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, join } from 'node:path';
import { after, before } from 'node:test';
import { isDeepStrictEqual, promisify } from 'node:util';
import { chromium } from 'playwright-core';
import { scratchFolder } from '../support/scratch.js';
import { startService, until } from '../support/service.js';

const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** The browser that an environment variable names, or else the first of `names` on PATH. */
export function findBrowser(variable, names) {
  const onPath = names.flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  const found = process.env[variable] || onPath.find((path) => existsSync(path));
  assert.ok(found, `these tests need ${names[0]}: install it, or give its path in ${variable}`);
  return found;
}

/** Gives the enclosing `describe` a service and a browser. */
export function usePlayground(flags = []) {
  let browser;
  const playground = {
    service: null,

    /**
     * Runs `use` on a fresh page, which must log no error but the failed loads that `refusals`
     * matches, and ask no other host for anything. `prepare` runs before the page loads.
     */
    async visit(address, use, { refusals, prepare, ...options } = {}) {
      const context = await browser.newContext({
        viewport: { width: 1280, height: 800 },
        reducedMotion: 'reduce',
        permissions: ['clipboard-read', 'clipboard-write'],
        ...options,
      });
      try {
        context.setDefaultTimeout(60_000);
        const page = await context.newPage();
        const url = new URL(address, playground.service.url);
        const faults = [];
        page.on('pageerror', (error) => faults.push(error.stack));
        page.on('console', (message) => {
          const text = message.text();
          const expected = text.startsWith('Failed to load resource') && refusals?.test(text);
          if (message.type() === 'error' && !expected) faults.push(text);
        });
        page.on('request', (request) => {
          const { origin } = new URL(request.url());
          if (![url.origin, playground.service.url].includes(origin)) faults.push(request.url());
        });
        await prepare?.(page);
        await page.goto(url.href);
        await page.locator('#unloaded').waitFor({ state: 'detached' });
        await use(page);
        assert.deepEqual(faults, []);
      } finally {
        await context.close();
      }
    },
  };
  before(async () => {
    const executablePath = findBrowser('CHROMIUM', [
      'chromium',
      'chromium-browser',
      'google-chrome',
    ]);
    browser = await chromium.launch({ executablePath, args: QUIET });
    playground.service = await startService(flags);
  });
  after(async () => {
    await browser?.close();
    await playground.service?.stop();
  });
  return playground;
}

/** Waits until `read` gives a value, or text that matches a pattern. */
export async function becomes(read, expected) {
  const isPattern = expected instanceof RegExp;
  let seen;
  try {
    await until('the page shows what is expected', async () => {
      seen = await read();
      return isPattern ? expected.test(seen) : isDeepStrictEqual(seen, expected);
    });
  } catch (error) {
    (isPattern ? assert.match : assert.deepEqual)(seen, expected);
    throw error;
  }
}

export const shows = (page, selector, expected) =>
  becomes(() => page.textContent(selector), expected);

export const showsAll = (page, selector, expected) =>
  becomes(() => page.locator(selector).allTextContents(), expected);

export const hasAddress = (page, expected) => becomes(() => new URL(page.url()).hash, expected);

export const button = (page, name) => page.getByRole('button', { name, exact: true });

export const tab = (page, name) => page.getByRole('link', { name, exact: true });

export const field = (page, name) => page.locator(`.view:not([hidden]) [name="${name}"]`).last();

export const go = (page, address) => page.evaluate((hash) => (location.hash = hash), address);

/** Opens the disclosures of the view on show, which hold its less usual fields. */
export const unfold = (page) =>
  page.locator('.view:not([hidden]) .settings > details').evaluateAll((all) => {
    for (const details of all) details.open = true;
  });

export async function type(page, name, text) {
  await unfold(page);
  await field(page, name).fill(text);
}

/** Waits until this field alone is marked, with a message that matches beside it. */
export async function refuses(page, name, message) {
  const marked = page.locator('.view:not([hidden]) [aria-invalid=true]');
  await becomes(() => marked.evaluateAll((all) => all.map((each) => each.name)), [name]);
  await shows(page, `#${await marked.getAttribute('aria-describedby')}`, message);
}

export const cell = (page, number) =>
  page.getByRole('button', { name: new RegExp(`^Cell ${number},`) });

/** Waits for the board's marks, row after row, with a dot for an empty cell. */
export const hasMarks = (page, expected) =>
  becomes(
    () =>
      page
        .locator('#tictactoe-board button')
        .evaluateAll((cells) => cells.map(({ dataset }) => dataset.mark || '.').join('')),
    expected,
  );

export const textFile = (name, text) => ({
  name,
  mimeType: 'text/plain',
  buffer: Buffer.from(text),
});

/** Fails the page's calls to URLs that match, as with no network, until the result is called. */
export async function cutOff(page, pattern) {
  await page.route(pattern, (route) => route.abort());
  return () => page.unroute(pattern);
}

/** Holds up the page's calls to URLs that match, until the result is called. */
export async function holdUp(page, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

export async function enter(page, name, text) {
  await type(page, name, text);
  await field(page, name).press('Enter');
}

export async function downloaded(page, name, press = () => button(page, name).click()) {
  const [download] = await Promise.all([page.waitForEvent('download'), press()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

export async function copied(page, name, press = () => button(page, name).click()) {
  await page.evaluate(() => navigator.clipboard.writeText('nothing yet'));
  await press();
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await until('the text is copied', async () => (await read()) !== 'nothing yet');
  return read();
}

export async function output(command, args, cwd = scratchFolder()) {
  return (await promisify(execFile)(command, args, { cwd })).stdout;
}

/** Runs `use` with the URL of another web server. */
export async function withSite(handle, use) {
  const server = createServer(handle).listen(0, '127.0.0.1');
  await once(server, 'listening');
  try {
    await use(`http://127.0.0.1:${server.address().port}`);
  } finally {
    server.closeAllConnections();
    server.close();
  }
}

/**
 * Delays the page's next reply from a URL that holds `part`. It has arrived whole, so aborting
 * the fetch does not stop it. Gives a function that waits for that, and one that hands it over.
 */
export async function holdReply(page, part) {
  await page.evaluate((part) => {
    const realFetch = window.fetch;
    window.fetch = async (url, options) => {
      if (!url.includes(part)) return realFetch(url, options);
      window.fetch = realFetch;
      const response = await realFetch(url, { ...options, signal: null });
      const text = await response.text();
      await new Promise((resolve) => (window.releaseReply = resolve));
      return Object.assign(response, {
        text: async () => text,
        json: async () => JSON.parse(text),
      });
    };
  }, part);
  return {
    arrived: () => becomes(() => page.evaluate(() => 'releaseReply' in window), true),
    // Only promises stand between the reply and the page, so it is dealt with by the next frame.
    release: () =>
      page.evaluate(() => {
        window.releaseReply();
        return new Promise(requestAnimationFrame);
      }),
  };
}
