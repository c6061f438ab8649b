import { createServer } from 'node:http';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createBot } from '../../../docs/example-bot.ts';
import { listen } from '../../../infra/cli/listening.ts';
import { ok, outcome } from '../../support/api.ts';
import { QUIET } from '../../support/games.ts';
import { startService } from '../../support/service.ts';

/** No scout can reach this flag, so the game outlasts two moves of any opponent. */
const SHELTERED = ['2 . . . 9 . . . . 2', 'B . . S 10 . . . 3 .', 'F B . . . . . 3 . .'];

let api;
beforeAll(async () => {
  api = await startService({}, { now: Date.now });
});
afterAll(() => api.stop());

/** Sets up and makes two moves against someone who needs no prompting. */
async function playAgainst(opponent) {
  const ada = await api.register();
  const path = `/v1/games/${(await ok(ada.post('/v1/games', { variant: 'duel', side: 'red', opponent }))).id}`;
  await ok(ada.put(`${path}/setup`, { rows: SHELTERED }));
  for (const move of [QUIET[0], 'h1-g1']) {
    await api.settle();
    await ok(ada.post(`${path}/moves`, { move }));
  }
  await api.settle();
  expect((await ada.read(path)).ply).toBe(4);
  return { ada, path };
}

test('the computer is always there, declines draws, takes rematches, and is never rated or impersonated', async () => {
  const { ada, path } = await playAgainst('Computer-Hard');
  await ok(ada.post(`${path}/draw/offer`));
  await api.settle();
  expect((await ada.read(path)).drawOffer).toBeNull();
  await ok(ada.post(`${path}/resign`));
  const { id } = await ok(ada.post(`${path}/rematch`));
  await api.settle();
  expect(await ada.read(`/v1/games/${id}`)).toMatchObject({ status: 'setup', waitingFor: ['blue'] });
  expect(await outcome(ada.post('/v1/games', { opponent: 'computer-easy', rated: true }))).toBe('400 invalid_request');
  expect(await outcome(api.anyone.post('/v1/players', { handle: 'computer-easy' }))).toBe('409 handle_taken');
});

test('the example bot joins, sets up and moves, driven by webhooks', async () => {
  const [player, front] = [await api.register(), createServer()];
  const bot = await createBot(api.url, player.token, await listen(front, '127.0.0.1', 0));
  front.on('request', (request, response) => bot.emit('request', request, response));
  await playAgainst(player.handle);
  front.close();
});
