import { describe, expect, test } from 'vitest';
import { ok } from '../../support/api.ts';
import { DESKTOP, MARKUP, noBrowser, PHONE, useBrowser } from '../../support/browser.ts';
import { leagueAt } from '../../support/leagues.ts';

describe.skipIf(noBrowser)('in a browser', () => {
  const stage = useBrowser();

  test('an organizer runs a league from roster to final standings', async () => {
    const { api } = stage;
    const [organizer, ...players] = await Promise.all(
      ['olga', 'ada', 'bjorn', 'cleo'].map((handle) => api.register(handle)),
    );
    const page = await stage.visit('/leagues', DESKTOP, organizer);
    await page.enter('League name', MARKUP);
    await page.getByLabel('By invitation only').check();
    await page.getByText('Dates, divisions').click();
    await page.look('leagues');
    await page.press('Create league');
    await page.press('Roster');
    const league = leagueAt(api, page.url().split('/').at(-1), organizer, players);

    const upload = async (text) => {
      await page
        .getByLabel('Roster')
        .setInputFiles({ name: 'roster.csv', mimeType: 'text/csv', buffer: Buffer.from(text, 'latin1') });
      await page.press('Check the file');
    };
    await upload('Name;Mail\nAda;nonsense\n');
    await page.sees('Line 2: "nonsense" is not an e-mail address');
    await upload(`Name;Handle;Mail;Team\nAda;ada;;${MARKUP}\nBjørn;bjorn;;\n${MARKUP};;cleo@example.org;\n`);
    await page.sees('Bjørn');
    await page.press('Invite 3 players');
    await page.sees('Has not accepted');
    await page.look('roster');

    const phone = await stage.visit(await page.getByLabel('Their link').inputValue(), PHONE, players[2]);
    await phone.press('Accept the invitation');
    await phone.sees('1 player so far');
    for (const player of players.slice(0, 2)) await ok(player.post(`${league.path}/join`));
    await page.press('Start the league');
    await page.sees('Round 1');
    await api.settle();

    const [game] = await league.open();
    await ok(league.named(game.red).post(`/v1/games/${game.id}/chat`, { text: MARKUP }));
    await ok(league.named(game.blue).post(`/v1/games/${game.id}/dispute`, { reason: MARKUP }));
    await page.press('Stalls');
    await page.sees('to set up');
    await page.look('stalls');
    const rule = async (power) => {
      await page.press('Rulings');
      await page.getByLabel('Power').selectOption(power);
      await page.enter('Reason', MARKUP);
      await page.look('rulings');
      await page.press('Make the ruling');
      await page.sees('Done.');
      await api.settle();
    };
    await rule('adjudicate');
    await league.playOut();
    await rule('close');

    await phone.reload();
    await phone.sees('Final standings');
    for (const tab of ['Crosstable', 'Games', 'Audit', 'Standings']) {
      await phone.press(tab);
      await phone.look(tab.toLowerCase());
    }
    expect(await phone.locator('table').first().locator('tbody td:nth-child(3)').allTextContents()).toEqual([
      '18',
      '13',
      '8',
    ]);
    expect(await phone.getByRole('heading', { level: 1 }).textContent()).toBe(MARKUP);
    await page.press('Open the next season');
    await page.sees('Season 2');
  }, 120_000);
});
