// A front end's client. Its test generates ./api.js's types from openapi.yaml.
import createClient from 'openapi-fetch';
import type { paths } from './api.js';

export async function callEachPuzzle(baseUrl: string) {
  const client = createClient<paths>({ baseUrl });
  const step = (n: number) => client.GET('/knight/{n}', { params: { path: { n } } });

  const square: number | undefined = (await step(2016)).data?.square;
  const code: string | undefined = (await step(2017)).error?.code;
  const verdict = await client.POST('/tictactoe', { body: { moves: [3, 5, 6, 7, 9] } });
  const winner: 1 | 2 | null | undefined = verdict.data?.winner;
  const run = await client.POST('/quine', { body: { program: 'B', input: 'B' } });
  const output: string | undefined = run.data?.output;

  // @ts-expect-error There is no program D.
  const refused = await client.POST('/quine', { body: { program: 'D' } });

  return { square, code, winner, output, refused: refused.error?.code };
}
