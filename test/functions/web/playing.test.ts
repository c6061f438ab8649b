import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import * as oauth from 'openid-client';
import { describe, expect, test } from 'vitest';
import { ok, outcome } from '../../support/api.ts';
import { DESKTOP, MARKUP, noBrowser, PHONE, useBrowser } from '../../support/browser.ts';
import { DUEL, DUEL_FLAG_ON_A8 } from '../../support/games.ts';
import { readMail } from '../../support/mail.ts';

test('the page has under 60 KB of script, gzipped', () => {
  expect(gzipSync(readFileSync('dist/page.js')).length).toBeLessThan(60_000);
});

describe.skipIf(noBrowser)('in a browser', () => {
  const stage = useBrowser();

  async function signUp(page, handle) {
    await page.enter('Handle', handle);
    await page.press('Sign up');
  }
  const playerOf = async (page) => stage.api.as(await page.evaluate(() => localStorage.getItem('fieldpost.token')));
  async function move(page, from, to) {
    await page.sees('Your move.');
    await page.square(from).click();
    await page.square(to).click();
    await page.press('Send move');
  }
  async function setUp(page, rows) {
    await ok((await playerOf(page)).post('/v1/me/setups', { name: MARKUP, variant: 'duel', rows }));
    await page.reload();
    await page.press(`Use ${MARKUP}`);
  }

  test('two newcomers play a whole game, one of them on a phone', async () => {
    const red = await stage.visit('/', DESKTOP);
    await signUp(red, 'a');
    await red.sees('Use 3 to 24 of the letters A to Z, digits, - or _.');
    await red.look('welcome');
    await signUp(red, 'ada');
    await red.getByRole('link', { name: 'try a Duel' }).click();
    await red.getByText('More options').click();
    await red.getByLabel('My side').selectOption('red');
    await red.look('new-game');
    await red.press('Create game');

    const blue = await stage.visit(await red.getByLabel('Send this link').inputValue(), PHONE);
    await blue.look('invitation');
    await signUp(blue, 'bjorn');
    await blue.press('Accept the invitation');
    await blue.sees('Set up your pieces.');
    await setUp(blue, DUEL_FLAG_ON_A8);
    await blue.square('a8').click();
    await blue.square('j8').click();
    await blue.sees('No known weakness.');
    await blue.look('setup');
    await blue.press('Send setup');
    await setUp(red, DUEL);
    await red.press('Send setup');

    await red.sees('Your move.');
    await red.square('a3').focus();
    for (const key of ['Enter', ...Array(5).fill('ArrowUp'), 'Enter']) await red.keyboard.press(key);
    await red.sees('Scout a3 attacks a8?');
    await red.look('confirming');
    await red.keyboard.press('Enter');
    await blue.sees("Red's scout from a3 attacked your scout on a8; both fell.");

    await blue.square('e3').click();
    await blue.getByLabel('My private guess').selectOption('marshal');
    await blue.press('Keep guess');
    await blue.getByLabel('e3: red unknown, guessed marshal').waitFor();
    await blue.press('Chat');
    await blue.enter('Message', MARKUP);
    await blue.press('Say it');
    await red.press('Chat');
    await red.sees(MARKUP);
    await red.look('chat');
    await red.press('Notes');
    await red.enter('Only you see these', MARKUP);
    await red.press('Save notes');

    await red.press('Orders');
    await red.enter('New orders', 'guard e3 with e3-e4');
    await red.press('Give orders');
    await red.sees('Standing since move 1');
    await red.look('orders');

    // The move outlives both a lost connection and a reload.
    await blue.route('**/moves', (route) => route.abort());
    await move(blue, 'f8', 'f7');
    await blue.sees('is saved on this device');
    await blue.unroute('**/moves');
    await blue.reload();
    await red.sees('Blue moved f8 to f7.');
    await red.square('j3').click();
    await red.look('playing');
    await red.square('j3').click();
    await move(red, 'j3', 'j8');
    await blue.sees('Red won by taking the flag.');
    await blue.press('First');
    await blue.getByLabel('a3: red scout').waitFor();
    await blue.look('history');

    const spectator = await stage.visit(new URL(red.url()).pathname, PHONE);
    await spectator.getByLabel('b1: red unknown').waitFor();
    await spectator.look('watching');
    await red.press('Rematch');
    await red.sees('Waiting for an opponent.');
    await stage.api.settle();
    await blue.goto('/');
    await blue.sees('Take the open seat');
    await blue.look('my-games');
    for (const path of ['rules', 'players/ada']) {
      await spectator.goto(`/${path}`);
      await spectator.getByRole('heading', { level: 1 }).waitFor();
      await spectator.look(path.replace('/', '-'));
    }
  }, 120_000);

  test('a seek waits for an opponent whose rating is in its range', async () => {
    const [player, newcomer] = await Promise.all([stage.api.register(), stage.api.register()]);
    await ok(newcomer.post('/v1/seeks', { variant: 'duel', clock: { perMove: 'P3D' } }));
    const page = await stage.visit('/new', PHONE, player);
    await page.getByLabel('Against').selectOption('seek');
    await page.getByText('More options').click();
    await page.enter('lowest rating', '1600');
    await page.press('Seek');
    await page.sees('Withdraw');
    await page.look('seeking');
    await page.press('Withdraw');
    await page.enter('lowest rating', '');
    await page.enter('highest rating', '1600');
    await page.press('Seek');
    await page.sees('Set up your pieces.');
  });

  test('a stranger accepts by the link in a mail, and later stops all mail', async () => {
    const host = await stage.api.register();
    await ok(host.post('/v1/games', { variant: 'duel', opponent: 'cy@example.org' }));
    await stage.api.settle();
    const folder = join(stage.api.folder, 'mail');
    const mails = await Promise.all(readdirSync(folder).map((file) => readMail(readFileSync(join(folder, file)))));
    const mail = mails.find(({ address }) => address === 'cy@example.org');
    const page = await stage.visit(`/mail#${mail.code}`, PHONE);
    await page.enter('Handle', 'cyrus');
    await page.look('mail-link');
    await page.press('Accept the invitation');
    await page.sees('Set up your pieces.');
    await page.goto(mail.header('list-unsubscribe').slice(1, -1));
    await page.look('unsubscribe');
    await page.press('Stop all mail');
    await page.sees('You will get no more mail.');
    expect(await (await playerOf(page)).read('/v1/me')).toMatchObject({ handle: 'cyrus', mail: 'none' });
  });

  test('a standard OAuth library gets a token that the player approves, and settings take it back', async () => {
    const player = await stage.api.register();
    const options = { algorithm: 'oauth2', execute: [oauth.allowInsecureRequests] };
    const app = await oauth.discovery(new URL(stage.api.url), MARKUP, undefined, oauth.None(), options);
    const asked = await oauth.initiateDeviceAuthorization(app, { scope: 'read' });
    const page = await stage.visit(asked.verification_uri_complete, PHONE, player);
    await page.press('Continue');
    await page.sees(MARKUP);
    await page.look('device');
    await page.press('Approve');
    await page.sees('Approved.');
    const granted = stage.api.as(
      (await oauth.pollDeviceAuthorizationGrant(app, { ...asked, interval: 0.01 })).access_token,
    );
    expect(await granted.read('/v1/me')).toMatchObject({ handle: player.handle, token: { scopes: ['read'] } });

    await page.goto('/settings');
    await page.press('Save');
    await page.sees('Saved.');
    await page.look('account');
    await page.press('Leave');
    await page.press('Book leave');
    await page.sees('Come back now');
    await page.look('leave');
    await page.press('Webhooks');
    await page.enter('Address', 'https://10.0.0.1/');
    await page.press('Add webhook');
    await page.sees('only public https addresses');
    await page.enter('Address', 'https://hook.example/fieldpost');
    await page.press('Add webhook');
    expect(await page.getByLabel('Its signing secret').inputValue()).toMatch(/^whsec_/);
    await page.look('webhooks');
    await page.press('Data');
    await page.look('data');
    await page.press('Apps');
    await page.sees(MARKUP);
    await page.look('tokens');
    await page.press('Revoke');
    await page.getByText(MARKUP).waitFor({ state: 'hidden' });
    expect(await outcome(granted.get('/v1/me'))).toBe('401 invalid_token');
  });
});
