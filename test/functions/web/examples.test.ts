import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { buildSync } from 'esbuild';
import { expect, test, vi } from 'vitest';
import { createRelay } from '../../../docs/example-relay.ts';
import { listen } from '../../../infra/cli/listening.ts';
import { ok } from '../../support/api.ts';
import { registerApp } from '../../support/apps.ts';
import { useBrowser } from '../../support/browser.ts';
import { QUIET } from '../../support/games.ts';

const stage = useBrowser();

test('the example app signs a player in with openid-client, and its board follows the game', async () => {
  const { api } = stage;
  const app = await registerApp(api, { name: '<b>My app</b>', redirectUris: ['http://127.0.0.1/'] });
  const [script] = buildSync({
    entryPoints: ['docs/example-app.ts'],
    bundle: true,
    format: 'esm',
    write: false,
  }).outputFiles;
  const html = /```html\n(.*?)```/s
    .exec(readFileSync('docs/clients.md', 'utf8'))[1]
    .replace('http://127.0.0.1:8787', api.url)
    .replace('CLIENT_ID', app.clientId);
  const site = createServer(({ url }, response) =>
    url.endsWith('.js')
      ? response.setHeader('content-type', 'text/javascript').end(script.text)
      : response.setHeader('content-type', 'text/html').end(html),
  );
  const address = await listen(site, '127.0.0.1', 0);
  const game = await api.started();

  const page = await stage.visit(address, game.red);
  await page.sees(`“<b>My app</b>”, an app of the player ${app.owner.handle}`);
  await page.sees(`You will then be sent to ${address}/`);
  await page.look('authorize');
  await page.press('Deny');
  await page.sees('You are not signed in.');
  await page.reload();
  await page.press(`Approve as ${game.red.handle}`);
  await page.sees('Your move.');
  await game.play(QUIET[0], QUIET[1]);
  await page.sees('Blue moved f8 to f7.');

  const [, key] = await game.red.all('/v1/me/tokens');
  await ok(game.red.delete(`/v1/me/tokens/${key.id}`));
  await page.sees('This token has been revoked.');
  site.close();
});

test('the example relay serves two players through one webhook', async () => {
  const { api } = stage;
  const app = await registerApp(api, { webhookUrl: 'http://127.0.0.1:1/' });
  const players = { ada: await api.register(), bob: await api.register() };
  const told = [];
  const relay = await createRelay(api.url, app, async (user, message, picture) => {
    const code = message.split('#')[1];
    if (code) await ok(players[user].post(`/v1/oauth/requests/${code}`, { approve: true }));
    else told.push([user, Buffer.from(picture).subarray(1, 4).toString()]);
  });
  await ok(app.owner.patch(`/v1/apps/${app.clientId}`, { webhookUrl: await listen(relay.server, '127.0.0.1', 0) }));
  await Promise.all(Object.keys(players).map(relay.connect));

  const game = await api.started({ red: players.ada, blue: players.bob });
  await vi.waitUntil(() => told.length === 1, { timeout: 20_000 });
  await game.play(QUIET[0]);
  await api.settle();
  expect(told).toEqual([
    ['ada', 'PNG'],
    ['bob', 'PNG'],
  ]);
  relay.server.close();
});
