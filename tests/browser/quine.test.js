import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  becomes,
  button,
  copied,
  downloaded,
  enter,
  field,
  hasAddress,
  holdReply,
  output,
  shows,
  showsAll,
  usePlayground,
} from './playground.js';

const VERDICT = '#quine-verdict';
const VALID = 'Valid: 9 of 9 right';

const source = (page, name) => page.getByRole('textbox', { name: `Source of ${name}` });

describe("the quines' view", () => {
  const playground = usePlayground();
  const { visit } = playground;
  const triple = async (query = '') => (await playground.service.fetch(`/quine?${query}`)).json();

  it('shows the triple, its score and its nine runs', () =>
    visit('/#quine', async (page) => {
      const { programs, bytes } = await triple();
      const [a, b, c] = programs.map((program) => program.source);
      await shows(page, VERDICT, VALID);
      await showsAll(page, '#quine-runs samp', ['three', c, b, c, 'mutual', a, b, a, 'quines']);
      await shows(page, '#quine-score', String(bytes));
      assert.equal(await copied(page, 'Copy B'), b);
      assert.deepEqual(await downloaded(page, 'Download C'), {
        name: 'C.cjam',
        bytes: Buffer.from(c),
      });
    }));

  it('judges edited sources, which a link keeps', () =>
    visit('/#quine', async (page) => {
      await shows(page, VERDICT, VALID);
      await source(page, 'A').fill('"three"');
      await shows(page, VERDICT, /^Not valid/);
      const firstRow = '#quine-runs tr:first-child b';
      await showsAll(page, firstRow, ['Prints its word', 'Should print C', 'Should print B']);
      await hasAddress(page, '#quine?A=%22three%22');

      await page.reload();
      await shows(page, VERDICT, /^Not valid/);
      await enter(page, 'wordA', 'four');
      await showsAll(page, firstRow, ['Should print its word', 'Should print C', 'Should print B']);
      assert.equal(await source(page, 'A').inputValue(), '"three"');
      await button(page, 'Discard edits').click();
      await shows(page, VERDICT, VALID);
    }));

  it('keeps words as text', () =>
    visit('/#quine', async (page) => {
      await enter(page, 'wordB', '<img src=x> & "é" #1+');
      await showsAll(page, '#quine-runs .own samp', ['three', '<img src=x> & "é" #1+', 'quines']);
    }));

  it('gives commands that run the programs, in every language', () =>
    visit('/#quine', async (page) => {
      const word = `it's "$HOME" \\`;
      await enter(page, 'wordA', word);
      for (const languages of [
        ['c', 'python', 'javascript'],
        ['cjam', 'perl', 'cjam'],
      ]) {
        for (const [i, name] of ['A', 'B', 'C'].entries()) {
          await field(page, `language${name}`).selectOption(languages[i]);
        }
        await shows(page, '#quine-commands', new RegExp(`language=${languages}`));
        const script = String((await downloaded(page, 'Download commands')).bytes);
        const lines = (await output('sh', ['-ec', script])).split('\n').filter(Boolean);
        const printed = lines.map((line) =>
          /^{"output"/.test(line) ? JSON.parse(line).output.trimEnd() : line,
        );
        const words = `${word},mutual,quines`;
        const { programs } = await triple(new URLSearchParams({ language: languages, words }));
        assert.deepEqual(printed.slice(0, 3), words.split(','));
        assert.equal(printed.slice(3).join('\n').trimEnd(), programs[2].source.trimEnd());
        assert.ok(await page.isHidden('#quine-judge'));
      }
    }));

  it('shows each problem beside its own control', () =>
    visit(
      '/#quine',
      async (page) => {
        await shows(page, VERDICT, VALID);
        await source(page, 'A').fill(await source(page, 'B').inputValue());
        await shows(page, '#quine-judge .problem', /differ|same/);
        await shows(page, VERDICT, '');
        await enter(page, 'wordC', 'x'.repeat(65));
        await shows(page, '#quine-settings .problem', /64/);
      },
      { refusals: /400/ },
    ));

  it('never lets a late triple replace a newer one', () =>
    visit('/#quine', async (page) => {
      const perl = await holdReply(page, 'language=perl');
      await button(page, 'Perl').click();
      await perl.arrived();
      await button(page, 'Python').click();
      const files = () => page.locator('.programs .file').allTextContents();
      await becomes(files, ['A.py', 'B.py', 'C.py']);
      await perl.release();
      assert.deepEqual(await files(), ['A.py', 'B.py', 'C.py']);
    }));
});
