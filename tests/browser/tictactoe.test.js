import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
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

const STATUS = '#tictactoe-status';

const cell = (page, number) => page.getByRole('button', { name: new RegExp(`^Cell ${number},`) });
const marks = (page) =>
  page
    .locator('#tictactoe-board button')
    .evaluateAll((cells) => cells.map(({ dataset }) => dataset.mark || '.').join(''));

async function replay(page, text) {
  await page.fill('#tictactoe-list', text);
  await button(page, 'Replay').click();
}

describe('the tic-tac-toe view', () => {
  const playground = usePlayground();
  const { visit } = playground;

  it('lets friends play, and then shows the line and the mistakes', () =>
    visit('/#tictactoe?opponent=friend', async (page) => {
      for (const number of [1, 2, 5, 9, 4, 7, 6]) await cell(page, number).click();
      await shows(page, STATUS, 'X wins in round 7');
      await showsAll(page, '[aria-label$="winning line"]', ['4', '5', '6']);
      await showsAll(page, '#tictactoe-mistakes li', ['Round 2 O on 2 turned a draw into a loss']);

      await page.click('#tictactoe-mistakes button');
      await becomes(() => marks(page), 'X........');
      await becomes(() => cell(page, 5).getAttribute('aria-label'), 'Cell 5, draw, best');
      await hasAddress(page, '#tictactoe?opponent=friend&hints=on&moves=1,2,5,9,4,7,6&round=1');
    }));

  it('hints at the value and distance of each move, in words', () =>
    visit('/#tictactoe?opponent=friend&moves=1,2', async (page) => {
      await page.getByRole('switch', { name: 'Hints' }).check();
      const [draw, win] = ['draw', 'win in 5'];
      await showsAll(page, '.hint', [draw, win, win, draw, win, draw, draw]);
      await page.getByRole('switch', { name: 'Hints' }).uncheck();
      await showsAll(page, '.hint', []);
    }));

  it('answers a move, takes both back on undo, and punishes careless play', () =>
    visit('/#tictactoe?opponent=perfect', async (page) => {
      await cell(page, 1).click();
      await becomes(() => marks(page), 'X...O....');
      await button(page, 'Undo').click();
      await becomes(() => marks(page), '.........');
      for (const [number, board] of [
        [1, 'X...O....'],
        [2, 'XXO.O....'],
        [4, 'XXOXO.O..'],
      ]) {
        await cell(page, number).click();
        await becomes(() => marks(page), board);
      }
      await shows(page, STATUS, 'O wins in round 6');
    }));

  it('opens the game when the user plays second', () =>
    visit('/#tictactoe', async (page) => {
      await field(page, 'you').selectOption('o');
      await shows(page, STATUS, 'O to move: you');
      assert.match(await marks(page), /^\.*X\.*$/);
    }));

  it('has levels that see more and more of the analysis', () =>
    visit('/#tictactoe', async (page) => {
      const choices = (moves, level) =>
        page.evaluate(
          async ([moves, level]) => {
            const { chooseMove } = await import('./web/tictactoe-opponent.js');
            const analysis = await (await fetch(`tictactoe/analysis?moves=${moves}`)).json();
            return [
              ...new Set(Array.from({ length: 500 }, () => chooseMove(analysis, level))),
            ].sort();
          },
          [moves, level],
        );
      assert.deepEqual(await choices('1,4,2,5', 'easy'), [3]);
      assert.deepEqual(await choices('1,5,2', 'easy'), [3, 4, 6, 7, 8, 9]);
      assert.deepEqual(await choices('1,5,2', 'fair'), [3]);
      assert.deepEqual(await choices('1,5,9', 'fair'), [2, 3, 4, 6, 7, 8]);
      assert.deepEqual(await choices('1,5,9', 'perfect'), [2, 4, 6, 8]);
    }));

  it('leaves a board too large to analyse to friends', () =>
    visit('/#tictactoe', async (page) => {
      await button(page, 'Gomoku').click();
      await shows(page, '#tictactoe-limit', /25 cells/);
      assert.ok(await field(page, 'opponent').isDisabled());
      for (const number of [1, 2, 17, 3, 33, 4, 49, 5, 65]) await cell(page, number).click();
      await shows(page, STATUS, 'X wins in round 9');
    }));

  it('replays a pasted list, in whatever form the API reads', () =>
    visit('/#tictactoe', async (page) => {
      for (const text of ['{3, 5, 6, 7, 9, 8, 1, 2, 3}', '35679', '3;05;6.0;7;9;', '[3,5,6,7,9]']) {
        await button(page, 'New game').click();
        await becomes(() => marks(page), '.........');
        await replay(page, text);
        await shows(page, STATUS, 'X wins in round 5');
        assert.equal(await page.inputValue('#tictactoe-list'), '3, 5, 6, 7, 9');
      }
      await page.getByRole('slider', { name: 'Round' }).fill('2');
      await becomes(() => marks(page), '..X.O....');
    }));

  it('judges a dropped file, and keeps its labels as text', () =>
    visit('/#tictactoe', async (page) => {
      const dataTransfer = await page.evaluateHandle(() => {
        const games = 'Name;Moves\r\n<img src=x>;3 5 6 7 9\r\nBo;2 3 4 5 6 7\r\nCy;1 1\r\n';
        const transfer = new DataTransfer();
        transfer.items.add(new File([games], 'games.csv'));
        return transfer;
      });
      await page.dispatchEvent('.batch', 'drop', { dataTransfer });
      await showsAll(page, '#batch-totals dd', ['1', '1', '0', '0', '1']);
      await showsAll(page, '#batch-rows tr:first-child td', [
        '1',
        '<img src=x>',
        'X wins in round 5',
      ]);
      await shows(page, '#batch-rows .invalid', /line 4/);
      assert.match(String((await downloaded(page, 'Download verdicts')).bytes), /^3,Bo,win,2,6,/m);
    }));

  it('shows each problem beside its own control', () =>
    visit(
      '/#tictactoe',
      async (page) => {
        await shows(page, STATUS, 'X to move: you');
        await replay(page, '1 1');
        await shows(page, '#tictactoe-replay .problem', /already taken/);
        await enter(page, 'height', '20');
        await shows(page, '#tictactoe-size .problem', /height.*19/);
        assert.equal(await field(page, 'height').getAttribute('aria-invalid'), 'true');
      },
      { refusals: /400|422/ },
    ));

  it('goes on with the game after a call that failed', () =>
    visit(
      '/#tictactoe?opponent=perfect',
      async (page) => {
        await page.route(/analysis/, (route) => route.abort(), { times: 1 });
        await cell(page, 1).click();
        await shows(page, '.setback .problem', /^no reply came/);
        await button(page, 'Try again').click();
        await becomes(() => marks(page), 'X...O....');
      },
      { refusals: /ERR_FAILED/ },
    ));

  it('never puts late hints on a newer position', () =>
    visit('/#tictactoe?opponent=friend&hints=on&moves=1', async (page) => {
      await becomes(() => page.locator('.hint').count(), 8);
      const hints = await holdReply(page, 'analysis?moves=1,2');
      await cell(page, 2).click();
      await hints.arrived();
      await cell(page, 3).click();
      await becomes(() => page.locator('.hint').count(), 6);
      await hints.release();
      assert.equal(await page.locator('.hint').count(), 6);
    }));
});
