import assert from 'node:assert/strict';
import { createClient, type Schemas } from 'fieldpost/client';
import { fight, movesAfter } from 'fieldpost/rules';
import { withServer } from './serve.js';

const rows = ['2 . . . 9 . . . . F', '. . . S 10 . . . 3 .', 'B 2 B . . . . 3 . .'];

await withServer(process.argv[2], async (url) => {
  const register = async (handle: string) =>
    createClient(url, (await createClient(url).POST('/v1/players', { body: { handle } })).data?.token);
  const [red, blue] = [await register('light-red'), await register('light-blue')];
  const body: Schemas['createGame_requestBody'] = { variant: 'duel', side: 'red' };
  const params = { path: { id: (await red.POST('/v1/games', { body })).data?.id ?? '' } };
  await blue.POST('/v1/games/{id}/join', { params });
  for (const player of [red, blue]) await player.PUT('/v1/games/{id}/setup', { params, body: { rows } });
  await red.POST('/v1/games/{id}/moves', { params, body: { move: 'a3-a8' } });

  const events = (await red.GET('/v1/games/{id}/events', { params })).data?.items ?? [];
  const moves: string[] = events.flatMap((event) => (event.type === 'moved' ? event.move : []));
  assert.deepEqual(moves, ['a3-a8']);
  // A field can also be read without a look at the type.
  const { winner } = fight('red', 'scout', 'flag', { attackerWinsTies: false });
  assert.deepEqual(events.at(-1)?.result, { winner, reason: 'flag' });

  const news = (await red.GET('/v1/me/notifications')).data?.items ?? [];
  const games: string[] = news.flatMap((each) => (each.type === 'game.joined' ? each.data.game : []));
  // @ts-expect-error: only some types of notification are sure to have a game.
  const unsure: string[] = news.map(({ data }) => data.game);
  for (const game of [...games, ...unsure]) assert.equal(game, params.path.id);

  const express = await red.POST('/v1/games', { body: { ...body, rules: { movesPerTurn: 4 } } });
  const next = { params: { path: { id: express.data?.id ?? '' } } };
  await blue.POST('/v1/games/{id}/join', next);
  await blue.PUT('/v1/games/{id}/setup', { ...next, body: { rows } });
  const { data: view } = await red.PUT('/v1/games/{id}/setup', { ...next, body: { rows } });
  assert.ok(view);
  const turn: string[] = [];
  while (turn.length < 4) turn.push(movesAfter(view, turn)[0]);
  assert.deepEqual(movesAfter(view, turn), []);
  const { data: played } = await red.POST('/v1/games/{id}/moves', { ...next, body: { moves: turn } });
  assert.deepEqual(
    played?.lastTurn?.map(({ move }) => move),
    turn,
  );

  // The first example of docs/clients.md.
  process.env.SERVICE = url;
  await import('./first-move.js');
});
console.log('The client alone plays a game.');
