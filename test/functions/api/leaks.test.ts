import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { ROUTES } from '../../../functions/api/routes/index.ts';
import { HEAD } from '../../../functions/services/games/game-log.ts';
import { accountKey } from '../../../functions/services/players/account.ts';
import { opposite, squareNamed } from '../../../shared/rules/index.ts';
import { ok, tableOf } from '../../support/api.ts';
import { pick, seeded, shuffled } from '../../support/games.ts';
import { readMail } from '../../support/mail.ts';
import { startService } from '../../support/service.ts';
import { exampleOf, spec } from '../../support/spec.ts';
import { twinGames } from '../../support/twins.ts';

// Promise 1. Two services with the same accounts, keys and time each hold one of a pair of twin games. Whatever a
// viewer asks of both, the answers must be the same. The requests come from the route table, so no route is left out.

let worlds;
let scenes = 0;
let pictures = 0;
beforeAll(async () => {
  const start = async (overrides = {}) => {
    const posted = [];
    const mailed = [];
    const mailer = async ({ raw }) => mailed.push(await readMail(raw)) && 'sent';
    const post = async ({ body }) => posted.push(body) && { status: 200 };
    return {
      ...(await startService({ FIELDPOST_PUBLIC_URL: 'https://club.example' }, { post, mailer, ...overrides })),
      posted,
      mailed,
    };
  };
  const one = await start();
  worlds = [one, await start({ keyring: one.deps.keyring })];
});
afterAll(() => Promise.all(worlds.map((world) => world.stop())));
afterEach(() => vi.restoreAllMocks());

async function registerInBoth(handle, wantsMail) {
  const player = await worlds[0].register(handle);
  const { token } = player;
  await ok(player.post('/v1/me/webhooks', { url: 'https://hook.example/' }));
  const stored = await worlds[0].deps.table.get(accountKey(handle));
  const email = wantsMail ? { address: `${handle}@example.org`, confirmed: true } : null;
  for (const { deps } of worlds) await deps.table.put({ ...stored, value: { ...stored.value, email } });
  return worlds.map((world) => world.as(token, handle));
}

/** Takes a step in both worlds. Their reactors wait until it is done, so that both find the same news. */
async function inStep(step) {
  await Promise.all(worlds.map(({ workers }) => workers.reactor.pause()));
  const results = await Promise.all([0, 1].map(step));
  for (const { workers } of worlds) workers.reactor.resume();
  await Promise.all(worlds.map(({ workers }) => workers.idle()));
  return results;
}

/** Commitments and what is drawn at random may differ. The game's own id and all times may not. */
function comparable({ status, headers, text }, gameId) {
  const plain = text
    .replace(/\b[0-9a-f]{32,64}\b/g, '<hash>')
    .replace(/"(eyJ|whsec_)[^"]+"/g, '"<secret>"')
    .replace(/msg_\w+/g, '<message>')
    .replace(/\b[0-9a-hjkmnp-tv-z]{12}\b/g, (id) => (id === gameId ? id : '<id>'));
  const mayDiffer = ['date', 'x-request-id', ...(plain === text ? [] : ['etag'])];
  return { status, text: plain, headers: [...headers].filter(([name]) => !mayDiffer.includes(name)) };
}

async function leagueInBoth(organizer, players, game) {
  const [{ id }] = await inStep(async (n) =>
    n === 0 ? ok(organizer[0].post('/v1/leagues', { name: 'Twins', format: 'swiss', game })) : null,
  );
  for await (const item of worlds[0].deps.table.query(`league#${id}`, { prefix: 'commit#' }))
    await worlds[1].deps.table.put(item);
  for (const player of players) await inStep((n) => ok(player[n].post(`/v1/leagues/${id}/join`)));
  await inStep((n) => ok(organizer[n].post(`/v1/leagues/${id}/start`)));
  return id;
}

/** A pair of twin games as `role` sees them: a side, a signed-in stranger, a spectator or their league's organizer. */
async function stage(random, role, plies) {
  const hidden = role === 'red' || role === 'blue' ? [opposite(role)] : ['red', 'blue'];
  const rules = { memory: pick(['assisted', 'tabletop'], random), attackerWinsTies: random() < 0.3 };
  const variant = pick(['classic', 'duel', 'barrage'], random);
  const scripts = twinGames(random, hidden, { variant, rules, plies, attacks: 0.6 });
  scenes++;
  for (const world of worlds) world.clock.pass('PT1S');
  const [red, blue, stranger] = await Promise.all(
    ['r', 'b', 's'].map((name) => registerInBoth(`${name}-${scenes}`, plies > 2 && name === role[0])),
  );
  const headers = { 'idempotency-key': 'twin' };
  const leagueId = role === 'organizer' ? await leagueInBoth(stranger, [red, blue], { variant, rules }) : 'none';
  const games = await inStep(async (n) => {
    if (role !== 'organizer') return worlds[n].joined({ variant, rules, red: red[n], blue: blue[n], headers });
    const [{ id }] = await stranger[n].all(`/v1/leagues/${leagueId}/games`);
    await ok(red[n].post(`/v1/games/${id}/dispute`, { reason: 'Come and look' }));
    return tableOf({ id, path: `/v1/games/${id}`, red: red[n], blue: blue[n] });
  });
  const viewers = { red, blue, stranger, organizer: stranger, spectator: worlds.map((world) => world.anyone) }[role];
  const inBoth = (step) => inStep((n) => step(games[n], scripts[n]));

  async function ask(method, path, body = undefined, headers = {}) {
    const send = (n) => viewers[n].send(method, path, body, headers);
    const answers = await (method === 'GET' ? Promise.all([0, 1].map(send)) : inStep(send));
    const [one, other] = answers.map((answer) => comparable(answer, games[0].id));
    expect(other, `${method} ${path} leaks to ${role}`).toEqual(one);
    return answers[0];
  }

  function call({ method, path }) {
    const values = {
      id: path.startsWith('/v1/leagues') ? leagueId : games[0].id,
      gameId: games[0].id,
      handle: games[0][hidden[0]].handle,
    };
    const key = path === '/v1/leagues' || path === '/v1/games' ? { 'idempotency-key': `again ${path}` } : {};
    const schema = spec.paths[path][method].requestBody?.content['application/json']?.schema;
    const filled = path.replace(/\{(\w+)\}/g, (_, name) => values[name] ?? '000000000000');
    return ask(method.toUpperCase(), filled, schema && exampleOf(schema), key);
  }

  return {
    ask,
    call,
    hidden,
    path: games[0].path,
    script: scripts[0],
    // Nothing is revealed at the end either, so the twins must stay alike even then.
    setUp: (side) =>
      inBoth((game, script) => ok(game[side].put(`${game.path}/setup`, { rows: script[side], reveal: 'nobody' }))),
    play: (from, to) => inBoth((game, script) => game.play(...script.moves.slice(from, to))),
    async crawl() {
      await Promise.all(ROUTES.filter(({ method }) => method === 'get').map(call));
      const [one, other] = worlds.map(({ posted }) =>
        posted
          .splice(0)
          .filter((body) => body.includes(games[0].id))
          .sort(),
      );
      expect(other, 'a webhook leaks').toEqual(one);
      const parts = ({ subject, text, html, attachments }) => [
        subject,
        text,
        html,
        ...attachments.map(({ content }) => Buffer.from(content).toString('base64')),
      ];
      const mails = worlds.map(({ mailed }) => mailed.splice(0).map(parts).sort());
      expect(mails[1], 'a mail leaks').toEqual(mails[0]);
      pictures += mails[0].filter(({ length }) => length > 3).length;
    },
    isSpent: async () => (await ask('GET', games[0].path)).body.status !== 'playing',
  };
}

async function readEverything(seed, role) {
  const random = seeded(seed);
  const scene = await stage(random, role, 36);
  for (const side of shuffled(['red', 'blue'], random)) {
    await scene.setUp(side);
    await scene.crawl();
  }
  for (let ply = 0; ply < 36; ply += 12) {
    await scene.play(ply, ply + 12);
    await scene.crawl();
  }
  return scene;
}

const ROLES = ['red', 'blue', 'stranger', 'spectator', 'organizer'];

test.each(ROLES.map((role, n) => [role, 10 + n]))(
  'no read, and no refused move, tells %s the twins apart (seed %i)',
  async (role, seed) => {
    const scene = await readEverything(seed, role);
    if (role === 'blue') await scene.ask('POST', `${scene.path}/moves`, { move: 'a7-a6' });
    const { pieces } = (await scene.ask('GET', scene.path)).body;
    for (const { square } of pieces.filter(({ side }) => scene.hidden.includes(side)).slice(0, 20)) {
      const move = `${square}-${square[0]}${squareNamed(square) < 50 ? 7 : 4}`;
      expect((await scene.ask('POST', `${scene.path}/moves`, { move })).status).toBeGreaterThan(400);
    }
    const { ply, legalMoves } = (await scene.ask('GET', scene.path)).body;
    for (const plan of [
      legalMoves.filter((move) => !pieces.some(({ square }) => move.endsWith(square))).slice(0, 1),
      ['a7-a6', 'a4-a5'],
    ]) {
      await scene.ask('PUT', `${scene.path}/orders`, { afterPly: ply, plan });
    }
    await scene.ask('POST', `${scene.path}/resign`);
    await scene.crawl();
    expect(pictures).toBeGreaterThan(0);
  },
);

test.each(ROLES)('no write tells %s the twins apart', async (role) => {
  const random = seeded(ROLES.indexOf(role));
  let scene = null;
  for (const route of ROUTES.filter(({ method }) => method !== 'get')) {
    if (!scene || (await scene.isSpent())) {
      scene = await stage(random, role, 2);
      await scene.setUp('red');
      await scene.setUp('blue');
      await scene.play(0, role === 'blue' ? 1 : 2);
    }
    await scene.call(route);
  }
  await scene.crawl();
});

test('a planted leak is caught, though it is only the order of the pieces', async () => {
  const route = ROUTES.find(({ name }) => name === 'getGame');
  const honest = route.handle;
  vi.spyOn(route, 'handle').mockImplementation((call) => {
    const view = honest(call);
    const rankOn = ({ square }) => call.game[HEAD].state.position?.board[squareNamed(square)].rank ?? '';
    return { ...view, pieces: view.pieces.toSorted((a, b) => rankOn(a).localeCompare(rankOn(b))) };
  });
  await expect(readEverything(1, 'spectator')).rejects.toThrow(/GET \/v1\/games\/\w+ leaks to spectator/);
});
