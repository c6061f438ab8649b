import { toAttributes } from '../../functions/adapters/table/item.ts';
import { GAME_LOG } from '../../functions/services/games/game-log.ts';
import { append, loadHead } from '../../functions/services/logs/log.ts';
import { decide } from '../../shared/game/decide.ts';
import { moveNamed } from '../../shared/rules/index.ts';
import { startService } from '../support/service.ts';
import { median, report, timed } from './figures.ts';
import { itemBytes, roundTrips } from './units.ts';

const start = (api, script) => api.started({ variant: script.variant, rules: script.rules, setups: script });

/** Appends a script's moves by the service's own code, to any table. */
async function appendMoves(table, head, moves) {
  let latest = head;
  for (const name of moves) {
    const { id, seats, position } = latest.state;
    const { player } = position.ply % 2 === 0 ? seats.red : seats.blue;
    const at = latest.at + 1;
    const events = decide(latest.state, player, { type: 'move', move: moveNamed(name), afterPly: position.ply }, at);
    latest = await append(table, GAME_LOG, id, latest, { events, at });
  }
}

async function commitSizes(api, games) {
  const sizes = [];
  const scales = { create: (item) => sizes.push(itemBytes({ ...toAttributes(item), writeId: { S: '123456789012' } })) };
  for (const script of games) {
    const { id } = await start(api, script);
    await appendMoves(scales, await loadHead(api.deps.table, GAME_LOG, id), script.moves);
    api.store.reset();
  }
  return sizes;
}

async function gameAt(api, script, ply) {
  const game = await start(api, script);
  await appendMoves(api.deps.table, await loadHead(api.deps.table, GAME_LOG, game.id), script.moves.slice(0, ply));
  return Object.assign(game, { ply });
}

function timeMove(api, game, script) {
  const { token } = game.ply % 2 === 0 ? game.red : game.blue;
  const body = JSON.stringify({ move: script.moves[game.ply], afterPly: game.ply++ });
  return timed(async () => {
    const response = await api.fetch(`${game.path}/moves`, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}` },
      body,
    });
    if (!response.ok) throw new Error(await response.text());
    await response.arrayBuffer();
  });
}

export async function move(games) {
  const api = await startService({}, { wake: () => {} });
  const longest = games.reduce((a, b) => (b.moves.length > a.moves.length ? b : a));

  const counted = await gameAt(api, longest, 20);
  api.store.reset();
  await timeMove(api, counted, longest);
  report('DynamoDB calls', api.store.calls.length, { most: 3 });
  report('round trips', roundTrips(api.store.calls), { most: 2 });

  const sizes = await commitSizes(
    api,
    games.filter((_, place) => place % 5 === 0),
  );
  report('bytes in a commit, at the median', median(sizes));
  report('write units of a commit, at the median', Math.ceil(median(sizes) / 1024), { most: 1 });
  report('commits of one write unit, %', (100 * sizes.filter((size) => size <= 1024).length) / sizes.length);

  const [early, late] = [[], []];
  for (let pair = 0; pair < 8; pair++) {
    const [young, old] = [await gameAt(api, longest, 0), await gameAt(api, longest, 1780)];
    for (let step = 0; step < 40; step++) {
      early.push(await timeMove(api, young, longest));
      late.push(await timeMove(api, old, longest));
    }
    api.store.reset();
  }
  report('moves 1 to 40 over HTTP, median ms', median(early));
  report('moves 1,781 to 1,820 against those', median(late) / median(early), { most: 1.1 });
  await api.stop();
}
