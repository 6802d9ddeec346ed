import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { jobCount, LONG_WALKS } from '../support/work.js';
import {
  becomes,
  button,
  downloaded,
  enter,
  field,
  hasAddress,
  holdReply,
  shows,
  showsAll,
  usePlayground,
} from './playground.js';

const FIGURES = '#knight-figures dd';
const STORY = '#knight-step-story';

/** Keeps the text of each canvas's latest frame. */
const recordText = (page) =>
  page.addInitScript(() => {
    const { scale, fillText } = CanvasRenderingContext2D.prototype;
    Object.assign(CanvasRenderingContext2D.prototype, {
      scale(...factors) {
        this.canvas.written = [];
        scale.apply(this, factors);
      },
      fillText(text, x, y) {
        this.canvas.written.push({ text, x, y });
        fillText.call(this, text, x, y);
      },
    });
  });

/** The numbers drawn on the board's middle, row by row, with null for none. */
const numbersAround = (page, span, reach) =>
  page.locator('#knight-canvas').evaluate(
    ({ written = [], clientWidth, clientHeight }, { span, reach }) => {
      const pitch = Math.min(clientWidth, clientHeight) / span;
      const offsets = Array.from({ length: 2 * reach + 1 }, (_, i) => (i - reach) * pitch);
      const at = (x, y) => written.find((each) => Math.hypot(each.x - x, each.y - y) < 2);
      return offsets.map((down) =>
        offsets.map(
          (right) => Number(at(clientWidth / 2 + right, clientHeight / 2 + down)?.text) || null,
        ),
      );
    },
    { span, reach },
  );

describe("the knight's view", () => {
  // Two workers run one long job at a time, on a machine of any size.
  const playground = usePlayground([...LONG_WALKS, '--workers', '2']);
  const { visit } = playground;

  it('opens on the classic walk, at its trap', () =>
    visit(
      '/',
      async (page) => {
        await showsAll(page, FIGURES, ['2,016', '2,084', '3,199', '961']);
        await shows(page, STORY, /^Trapped on square 2084/);
        assert.equal(await page.locator('#knight-candidates .visited').count(), 8);
        const captions = (canvas) => canvas.written?.map(({ text }) => text);
        await becomes(
          () => page.locator('#knight-canvas').evaluate(captions),
          ['start', 'trapped'],
        );
      },
      { prepare: recordText },
    ));

  it('plays, pauses and steps, with the candidates of each step', () =>
    visit('/#knight?step=1', async (page) => {
      await shows(page, STORY, 'From square 1, with 8 of 8 free, it leaps to 10.');
      await button(page, 'Next step').click();
      const others = [23, 29, 47, 49, 51, 53].map((square) => `${square} free`);
      await showsAll(page, '#knight-candidates li', ['1 visited', '3 chosen', ...others]);

      await page.selectOption('#knight-speed', '2');
      await button(page, 'Play').click();
      await becomes(async () => (await page.inputValue('#knight-step')) > 2, true);
      await button(page, 'Pause').click();
      await hasAddress(page, `#knight?step=${await page.inputValue('#knight-step')}`);

      await page.fill('#knight-slider', '2001');
      await shows(page, STORY, /^From square 1925,/);
      await page.selectOption('#knight-speed', '1000');
      await button(page, 'Play').click();
      await shows(page, STORY, /^Trapped/);
      assert.ok(await button(page, 'Play').isVisible());
    }));

  it('numbers the squares close up, those that the walk misses too', () =>
    visit(
      '/#knight?piece=2,4&camera=0,0,9',
      async (page) => {
        await becomes(
          () => numbersAround(page, 9, 2),
          [
            [17, 16, 15, 14, 13],
            [18, 5, 4, 3, 12],
            [19, 6, 1, 2, 11],
            [20, 7, 8, 9, 10],
            [21, 22, 23, 24, 25],
          ],
        );
        await page.goto(new URL('#knight?piece=2,4&board=quadrant&camera=0,0,9', page.url()).href);
        await becomes(
          () => numbersAround(page, 9, 1),
          [
            [null, 2, 5],
            [null, 1, 3],
            [null, null, null],
          ],
        );
      },
      { prepare: recordText },
    ));

  it('zooms and pans by button, key, drag and wheel', () =>
    visit('/#knight?camera=0,0,16', async (page) => {
      await shows(page, STORY, /^Trapped/);
      await button(page, 'Zoom in').click();
      await hasAddress(page, '#knight?camera=0,0,10');
      const canvas = page.locator('#knight-canvas');
      await canvas.press('ArrowUp');
      await hasAddress(page, '#knight?camera=0,1.2,10');

      const { x, y, width, height } = await canvas.boundingBox();
      await page.mouse.move(x + width / 2, y + height / 2);
      await page.mouse.down();
      await page.mouse.move(x + width / 2 - Math.min(width, height) / 4, y + height / 2);
      await page.mouse.up();
      await hasAddress(page, '#knight?camera=2.5,1.2,10');
      await page.mouse.wheel(0, 400);
      await hasAddress(page, /,27\.18$/);
      await button(page, 'Whole path').click();
      await hasAddress(page, '#knight');
    }));

  it('walks the chosen piece, board, start and rule', () =>
    visit('/', async (page) => {
      await button(page, 'Camel').click();
      await shows(page, '#knight-figures', /3,723.*7,081/);
      await enter(page, 'piece', '1,2');
      await field(page, 'board').selectOption('quadrant');
      await shows(page, '#knight-figures', /2,402.*1,378/);
      await field(page, 'board').selectOption('spiral');
      await field(page, 'rule').selectOption('euclidean');
      await shows(page, '#knight-figures', /22,326.*25,984/);
      await enter(page, 'start', '7');
      await hasAddress(page, '#knight?piece=1,2&start=7&rule=euclidean');
    }));

  it('downloads what the API serves, in each format', () =>
    visit('/#knight?piece=zebra', async (page) => {
      for (const name of ['SVG', 'PNG', 'CSV', 'b-file']) {
        const format = name.replace('-', '').toLowerCase();
        const reply = await playground.service.fetch(`/knight?piece=zebra&format=${format}`);
        const served = Buffer.from(await reply.arrayBuffer());
        assert.ok(reply.ok && served.equals((await downloaded(page, name)).bytes), name);
      }
    }));

  it('shows a long walk as a picture, or its first steps', () =>
    visit('/#knight?piece=1,12', async (page) => {
      await shows(page, '#knight-figures', /646,728.*604,328/);
      const picture = page.getByRole('img', { name: /646,728 steps/ });
      await becomes(() => picture.evaluate((image) => image.naturalWidth), 1024);
      await button(page, 'First 100,000 steps').click();
      await shows(page, '#knight-step-title', 'Step 100,000');
      await hasAddress(page, '#knight?piece=1,12&show=steps');
      assert.ok(await page.isHidden('#knight-picture'));
    }));

  it("cancels a long walk, and the service's job with it", () =>
    visit('/#knight?piece=wildebeest&limit=10000000000', async (page) => {
      const jobs = () => jobCount(playground.service);
      await shows(page, '#knight-wait-message', 'Following a long walk…');
      await becomes(jobs, 1);
      assert.ok(await page.getByRole('progressbar').isVisible());
      await button(page, 'Cancel').click();
      await shows(page, '#knight-wait-message', 'Cancelled.');
      await becomes(jobs, 0);

      await button(page, 'Try again').click();
      await becomes(jobs, 1);
      await page.getByRole('link', { name: 'Quines' }).click();
      await becomes(jobs, 0);
    }));

  it("asks for no step's moves while it shows a picture", () => {
    const asked = [];
    return visit(
      '/#knight?piece=1,12',
      async (page) => {
        await page.getByRole('img', { name: /646,728 steps/ }).waitFor();
        assert.deepEqual(asked, ['/knight', '/knight/summary', '/knight']);
      },
      {
        prepare: (page) =>
          page.on('request', (request) => {
            if (request.resourceType() === 'fetch') asked.push(new URL(request.url()).pathname);
          }),
      },
    );
  });

  it('steps through a long walk while its summary is under way', () =>
    visit('/#knight?piece=wildebeest&limit=10000000000&show=steps', async (page) => {
      await shows(page, '#knight-step-title', 'Step 100,000');
      await becomes(() => playground.service.metric('puzzled_jobs_running{kind="long"}'), 1);
      await button(page, 'Previous step').click();
      await shows(page, '#knight-step-title', 'Step 99,999');
    }));

  it("shows a problem's detail beside its control, until it is mended", () =>
    visit(
      '/',
      async (page) => {
        await enter(page, 'piece', '<b>dragon');
        const { detail } = await (await playground.service.fetch('/knight?piece=<b>dragon')).json();
        await shows(page, '#knight-settings .problem', detail);
        assert.equal(await field(page, 'piece').getAttribute('aria-invalid'), 'true');
        assert.equal(await field(page, 'start').getAttribute('aria-invalid'), 'false');
        await button(page, 'Knight').click();
        await shows(page, STORY, /^Trapped/);
        await shows(page, '#knight-settings .problem', '');
      },
      { refusals: /400/ },
    ));

  it('never lets a late walk replace a newer one', () =>
    visit('/', async (page) => {
      const camel = await holdReply(page, 'piece=camel');
      await button(page, 'Camel').click();
      await camel.arrived();
      await button(page, 'Zebra').click();
      await shows(page, '#knight-steps', 'of 4,634');
      await camel.release();
      assert.equal(await page.textContent('#knight-steps'), 'of 4,634');
    }));
});
