import { expect, test } from 'vitest';
import { ROUTES } from '../../../functions/api/routes/index.ts';
import { DESKTOP, PHONE, useBrowser } from '../../support/browser.ts';

const stage = useBrowser();

const entry = (page, summary) => page.locator('.nav-bar-path', { hasText: summary });

test('the reference begins with playing, lists every operation, and finds one on a phone', async () => {
  const page = await stage.visit('/docs');
  await page.getByRole('heading', { name: 'Play a game' }).waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  const entries = await page.locator('.nav-bar-path').allTextContents();
  expect(entries[0]).toContain('Create a game');
  expect(ROUTES.filter(({ summary }) => !entries.some((text) => text.includes(summary)))).toEqual([]);

  await page.locator('#nav-bar-btn').click();
  await page.enter('Search operations', 'draw offer');
  const link = page.getByRole('link', { name: 'Offer a draw' });
  await link.waitFor();
  expect(await page.locator('search').evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  await link.click();
  await page.sees('The offer stands until');
  expect(await page.locator('.floating-nav').count()).toBe(0);
});

test('the search goes by words, in any part of an operation, and forgives a slip', async () => {
  const page = await stage.visit('/docs', undefined, { viewport: DESKTOP });
  const found = page.getByRole('navigation', { name: 'Found' }).getByRole('link');
  for (const [typed, best] of [
    ['offerDraw', '/draw/offer'],
    ['legal moves', '/legal-moves'],
    ['make move', 'POST /v1/games/{id}/moves'],
    ['sign up', 'POST /v1/players'],
    ['resgin ', '/resign'],
    ['POST /v1/games/7k3m9q2xw4b0/moves', 'POST /v1/games/{id}/moves'],
  ]) {
    await page.enter('Search operations', typed);
    await expect.poll(() => found.first().textContent(), { message: typed }).toContain(best);
  }
  for (const [typed, among] of [
    ['stale_ply', 'Make a move'],
    ['express', 'Create a game'],
    ['Idempotency', 'Create a game'],
  ]) {
    await page.enter('Search operations', 'xylophone');
    await page.sees('No operation has those words.');
    await page.enter('Search operations', typed);
    await found.filter({ hasText: among }).waitFor();
  }
});

test('Enter opens the best that is found, and Back leads to what was shown before', async () => {
  const page = await stage.visit('/docs', undefined, { viewport: DESKTOP });
  const heading = (name) => page.getByRole('heading', { name }).waitFor();
  await page.enter('Search operations', 'offer a draw');
  await page.keyboard.press('Enter');
  await heading('Offer a draw');
  await entry(page, 'Create a game').click();
  await heading('Create a game');
  await page.goBack();
  await heading('Offer a draw');
  await page.goBack();
  await heading('Play a game');
});

test('a member of a union shows its own fields alone', async () => {
  const page = await stage.visit('/docs', undefined, { viewport: DESKTOP });
  await entry(page, 'What a webhook receives').click();
  await page.getByRole('button', { name: 'SCHEMA', exact: true }).click();
  await page.getByText('ClubAskedNotification').first().waitFor();
  const text = await page
    .locator('schema-tree')
    .first()
    .evaluate(({ shadowRoot }) => shadowRoot.textContent);
  const [member] = /club\.asked.*?Notification:/s.exec(text);
  expect([member.includes('clubName'), member.includes('lastMove')]).toEqual([true, false]);
});

test('every link in the introduction leads to its operation', async () => {
  const page = await stage.visit('/docs');
  await page.getByRole('heading', { name: 'Play a game' }).waitFor();
  const links = await page.locator('li a').evaluateAll((all) => all.map(({ hash }) => hash.slice(1)));
  expect(links.length).toBeGreaterThan(5);
  for (const id of links) expect(await page.locator(`[data-content-id="${id}"]`).count(), id).toBe(1);
  await page.press('send one');
  await page.sees('If one move is refused');
});

test('an example can be tried from the reference, with a token', async () => {
  const { token, handle } = await stage.api.register();
  const page = await stage.visit('/docs', undefined, { viewport: DESKTOP });
  await page.press('Authentication');
  await page.locator('#auth input').fill(token);
  await page.locator('#auth').getByRole('button', { name: /^set$/i }).click();
  await entry(page, 'Create a game').click();
  const answer = page.waitForResponse('**/v1/games');
  await page.getByRole('button', { name: /^try$/i }).click();
  expect(await (await answer).json()).toMatchObject({ variant: 'duel', seats: [{ player: handle }, { player: null }] });
});
