import pMap from 'p-map';
import { expect, test } from 'vitest';
import { ROUTES } from '../../../functions/api/routes/index.ts';
import { ok, outcome } from '../../support/api.ts';
import { openClub } from '../../support/federation.ts';
import { notificationsOf } from '../../support/receiver.ts';
import { listenAs } from '../../support/sockets.ts';
import { exampleOf, spec } from '../../support/spec.ts';
import { useService } from '../../support/use-service.ts';

const api = useService();

const statusIn = async (club, player) => (await player.read(club.path)).you?.status;

test('a club admits those who ask, those whom it invites and those on its roster', async () => {
  const club = await openClub(api, 0, { entry: undefined });
  const [asking, invited, listed] = await Promise.all([0, 1, 2].map(() => api.register()));
  expect((await ok(asking.post(`${club.path}/join`))).you.status).toBe('asked');
  expect(await outcome(asking.get(`${club.path}/members`))).toBe('403 not_a_member');
  expect(await outcome(club.rule('admit', asking, asking))).toBe('403 not_an_organizer');
  await ok(club.rule('admit', asking));
  await ok(club.rule('invite', invited));
  expect([await statusIn(club, asking), await statusIn(club, invited)]).toEqual(['member', 'invited']);

  await ok(club.organizer.patch(club.path, { entry: 'roster' }));
  expect(await outcome(listed.post(`${club.path}/join`))).toBe('403 not_invited');
  const { items } = await ok(
    club.organizer.post(`${club.path}/roster`, Buffer.from('Name,Email\nLise L,lise@example.org\n')),
  );
  await ok(listed.post(`/v1/invitations/${items[0].link.split('/').at(-1)}/accept`));
  await ok(invited.post(`${club.path}/join`));
  await ok(club.organizer.post(`${club.path}/rulings`, { type: 'announce', text: 'Welcome' }));
  await api.settle();
  expect(await club.organizer.all(`${club.path}/members?status=member`)).toContainEqual(
    expect.objectContaining({ player: listed.handle, rosterName: 'Lise L' }),
  );
  expect((await asking.get(`${club.path}/members`)).text).not.toContain('Lise');
  expect(await notificationsOf(listed, 'club.announcement')).toHaveLength(1);
  expect((await listed.all('/v1/me/export')).find(({ kind }) => kind === 'club').data.roster).toMatchObject([
    { name: 'Lise L' },
  ]);
});

test("a ban takes a player out of the club's events, and keeps them out of the next", async () => {
  const club = await openClub(api, 3);
  const [cheat] = club.members;
  const [league, ladder] = [await club.league({ allAtOnce: true }), await club.ladder()];
  const next = await ok(club.organizer.post('/v1/leagues', { name: 'Spring', format: 'swiss', club: club.id }));
  await ok(club.organizer.post(`/v1/leagues/${next.id}/roster`, Buffer.from(`handle\n${cheat.handle}\n`)));
  await ladder.game(2, 0);
  await league.start();
  await ok(club.rule('ban', cheat));
  expect(await cheat.all('/v1/me/games?status=unfinished')).toEqual([]);
  expect((await cheat.all('/v1/me/leagues')).map(({ you }) => you.entry)).toEqual(['withdrawn']);
  expect(await cheat.all(`${ladder.path}/challenges`)).toMatchObject([{ winner: club.members[2].handle }]);
  expect(await league.open()).toHaveLength(1);
  expect(await ladder.order()).toEqual([2, 1]);
  const cup = await ok(club.organizer.post('/v1/leagues', { name: 'Cup', format: 'knockout', club: club.id }));
  for (const path of [club.path, league.path, ladder.path, `/v1/leagues/${cup.id}`])
    expect(await outcome(cheat.post(`${path}/join`)), path).toBe('403 banned');
  await ok(club.rule('unban', cheat));
  await ok(cheat.post(`/v1/leagues/${cup.id}/join`));
});

test("a muted player cannot chat in the club's games, but can in others", async () => {
  const club = await openClub(api, 2);
  const [rude, other] = club.members;
  const inClub = await (await club.ladder()).game(1, 0);
  const elsewhere = await api.started({ red: rude, blue: other });
  const say = (path) => outcome(rude.post(`${path}/chat`, { text: 'Hello' }));
  await ok(club.rule('warn', rude));
  await ok(club.rule('mute', rude));
  expect([await say(inClub), await say(elsewhere.path)]).toEqual([expect.stringMatching(/^4/), '201']);
  expect(await notificationsOf(rude, 'club.ruling')).toHaveLength(2);
  await ok(club.rule('unmute', rude));
  expect(await say(inClub)).toBe('201');
});

test('a join costs no more in a larger club', async () => {
  const club = await openClub(api, 2);
  async function costOfJoin() {
    const player = await api.register();
    await api.settle();
    api.store.reset();
    await ok(player.post(`${club.path}/join`));
    await api.workers.idle();
    return [api.store.calls.length, api.store.itemsRead()];
  }
  const small = await costOfJoin();
  await pMap(Array(40).keys(), async () => ok((await api.register()).post(`${club.path}/join`)), { concurrency: 8 });
  const large = await costOfJoin();
  expect(
    large.map((cost, n) => cost <= small[n]),
    `${small} and ${large}`,
  ).toEqual([true, true]);
});

// The requests come from the route table, so no route is left out.
test('to anyone else, an event for members and its games are as if they did not exist', async () => {
  const club = await openClub(api, 2, { entry: 'open' });
  const terms = { name: 'Secret', visibility: 'members', game: { variant: 'duel', rated: true } };
  const [league, ladder] = [await club.league(terms), await club.ladder(terms)];
  await league.start();
  const [played] = await league.open();
  await league.finish([played]);
  const games = [played.id, (await ladder.game(1, 0)).slice(-12)];
  const [stranger, former, banned] = await Promise.all([0, 1, 2].map(() => api.register()));
  await ok(former.post(`${club.path}/join`));
  await ok(former.get(`/v1/games/${games[1]}/board.png`));
  const socket = await listenAs(former, { game: games[1] });
  await ok(former.post(`${club.path}/leave`));
  await ok(club.rule('ban', banned));
  await socket.heard();
  await ok(club.members[0].post(`/v1/games/${games[1]}/time`, { amount: 'P1D' }));
  await api.settle();
  expect(await socket.heard()).toEqual([]);
  socket.socket.close();

  const hidden = { games, leagues: [league.id], ladders: [ladder.id] };
  const secrets = new RegExp(['Secret', ...Object.values(hidden).flat()].join('|'));
  const NOTHING = '000000000000';
  async function walk(viewer) {
    for (const { method, path } of ROUTES) {
      const ids = /^\/v1\/\w+\/\{id\}/.test(path) && hidden[path.split('/')[2]];
      if (!ids && method !== 'get') continue;
      const schema = spec.paths[path][method].requestBody?.content['application/json']?.schema;
      const ask = (id) => {
        const values = { id, gameId: games[1], handle: club.members[0].handle };
        return viewer.send(
          method.toUpperCase(),
          path.replace(/\{(\w+)\}/g, (_, name) => values[name] ?? NOTHING),
          schema && exampleOf(schema),
        );
      };
      if (!ids) expect((await ask(club.id)).text, path).not.toMatch(secrets);
      else {
        const missing = (await ask(NOTHING)).text;
        for (const id of ids) expect((await ask(id)).text, `${method} ${path}`).toBe(missing);
      }
    }
    for (const path of ['/v1/games?status=playing', `/v1/players/${club.members[0].handle}/ratings?variant=duel`])
      expect((await viewer.get(path)).text, path).not.toMatch(secrets);
    for (const watch of [{ game: games[1] }, { league: league.id }])
      expect(await outcome(viewer.post('/v1/live', watch))).toBe('404 not_found');
  }
  await Promise.all([api.anyone, stranger, former, banned].map(walk));
  expect((await api.fetch(`/leagues/${league.id}/embed`)).status).toBe(404);
  expect((await club.members[0].get(`${club.path}/events`)).text).toMatch(secrets);
});
