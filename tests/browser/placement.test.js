import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  becomes,
  button,
  downloaded,
  enter,
  field,
  hasAddress,
  refuses,
  shows,
  showsAll,
  usePlayground,
} from './playground.js';

const SHARES = '#placement-players .counter';

/** Whether each player's swatch has a colour that the picture has too. */
const swatchesInPicture = (page) =>
  page.locator('#placement-picture img').evaluate(async (image) => {
    await image.decode();
    const { naturalWidth: width, naturalHeight: height } = image;
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.drawImage(image, 0, 0);
    const pixels = new Set(new Uint32Array(context.getImageData(0, 0, width, height).data.buffer));
    return Array.from(document.querySelectorAll('.swatch'), (swatch) => {
      const channels = getComputedStyle(swatch).backgroundColor.match(/\d+/g);
      return pixels.has(new Uint32Array(Uint8Array.from([...channels, 255]).buffer)[0]);
    });
  });

describe("the red and black knights' view", () => {
  const playground = usePlayground();
  const { visit } = playground;

  it('shows the picture and the shares, and zooms', () =>
    visit('/#placement?count=100000', async (page) => {
      // Of the first 100,000 squares, the players hold 45,763 and 46,048.
      await showsAll(page, SHARES, ['45.8%', '46.0%']);
      await shows(page, '#placement-empty', 'Empty: 8.2%');
      await button(page, 'Zoom in').click();
      await page.getByRole('img', { name: /^The first 40,000 squares/ }).waitFor();
      await button(page, 'Zoom out').click();
      await hasAddress(page, '#placement?count=250000');
    }));

  it('adds, changes and removes players', () =>
    visit(
      '/#placement?count=121',
      async (page) => {
        await button(page, 'Add a player').click();
        await enter(page, 'player2', 'dragon');
        await refuses(page, 'player2', /'dragon'/);
        await enter(page, 'player2', '1,3');
        await field(page, 'board').selectOption('diamond');
        await button(page, 'Remove player 1').click();
        await hasAddress(page, '#placement?players=1,3/knight&board=diamond&count=121');

        const { name, bytes } = await downloaded(page, 'CSV');
        const query = 'players=1,3/knight&board=diamond&count=121&format=csv';
        assert.equal(name, '1,3-knight-diamond-121-squares.csv');
        assert.equal(
          String(bytes),
          await (await playground.service.fetch(`/knight/placement?${query}`)).text(),
        );
      },
      { refusals: /400/ },
    ));

  for (const colorScheme of ['light', 'dark']) {
    it(`gives each of eight players its colour in the ${colorScheme} picture`, () =>
      visit(
        `/#placement?count=441&players=${Array(8).fill('wazir').join('/')}`,
        (page) => becomes(() => swatchesInPicture(page), Array(8).fill(true)),
        { colorScheme },
      ));
  }
});
