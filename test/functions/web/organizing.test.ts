import { describe, expect, test } from 'vitest';
import { ok } from '../../support/api.ts';
import { DESKTOP, loseAnswer, MARKUP, noBrowser, useBrowser } from '../../support/browser.ts';
import { leagueAt } from '../../support/leagues.ts';

describe.skipIf(noBrowser)('in a browser', () => {
  const stage = useBrowser();

  test('an organizer runs a league from roster to final standings', async () => {
    const { api } = stage;
    const [organizer, ...players] = await Promise.all(
      ['olga', 'ada', 'bjorn', 'cleo'].map((handle) => api.register(handle)),
    );
    const page = await stage.visit('/leagues', organizer, { viewport: DESKTOP });
    await page.enter('League name', MARKUP);
    await page.getByLabel('By invitation only').check();
    await page.getByLabel('Start all games at once').check();
    await page.getByText('Dates, divisions').click();
    for (const [outcome, points] of [
      ['win', '1'],
      ['draw', '0.5'],
      ['loss', '0'],
    ])
      await page.enter(`Points for a ${outcome}`, points);
    await loseAnswer(page, '**/v1/leagues');
    await page.press('Create league');
    await page.sees('cannot be reached');
    await page.getByRole('button', { name: 'Create league' }).dblclick();
    await page.tab('Roster');
    await api.settle();
    expect(await organizer.all('/v1/me/leagues')).toHaveLength(1);
    const league = leagueAt(api, new URL(page.url()).pathname.split('/').at(-1), organizer, players);

    const upload = async (text) => {
      await page
        .getByLabel('The roster as a file')
        .setInputFiles({ name: 'roster.csv', mimeType: 'text/csv', buffer: Buffer.from(text, 'latin1') });
      await page.press('Check the file');
    };
    await upload('Name;Mail\nAda;nonsense\n');
    await page.sees('Line 2: "nonsense" is not an e-mail address');
    await upload(`Name;Handle;Mail;Team\nAda;ada;;${MARKUP}\nBjørn;bjorn;;\n${MARKUP};;cleo@example.org;\n`);
    await page.sees('Bjørn');
    await page.press('Invite 3 players');

    const phone = await stage.visit(await page.getByLabel('Their link').inputValue(), players[2]);
    await phone.press('Accept the invitation');
    await phone.sees('1 player so far');
    for (const player of players.slice(0, 2)) await ok(player.post(`${league.path}/join`));
    await page.confirm('Start the league');
    await page.getByText('Running', { exact: true }).waitFor();
    await api.settle();

    const [one, two, three] = await league.open();
    await ok(league.named(one.blue).post(`/v1/games/${one.id}/dispute`, { reason: MARKUP }));
    await page.press('Games', page.locator('header'));
    await page.getByText(`${one.blue} has called you to a dispute.`).click();
    await page.sees('to set up');
    await page.tab('Rulings');
    await page.choose('What to do', 'adjudicate');
    async function fillIn(game, winner) {
      await page.choose('Which game', game.id);
      await page.choose('Winner', winner);
      await page.enter('Reason', MARKUP);
    }
    await fillIn(one, 'neither');
    expect(await page.confirm('Make the ruling')).toContain('It is a draw.');
    await page.sees('Done.');

    // The league is loaded again while the next ruling is half made, and its list of games changes.
    await fillIn(three, 'blue');
    await ok(league.named(two.red).post(`/v1/games/${two.id}/resign`));
    await page.locator(`option[value="${two.id}"]`).waitFor({ state: 'detached' });
    expect(await page.confirm('Make the ruling')).toContain(`${three.blue} wins.`);
    await page.sees('Done.');
    await api.settle();
    expect((await api.anyone.read(`/v1/games/${three.id}`)).result.winner).toBe('blue');

    await page.choose('What to do', 'close');
    await page.enter('Reason', 'All played');
    expect(await page.confirm('Make the ruling')).toContain('The standings become final');
    await phone.sees('Final standings');
    await phone.sees(/^\d\.5$/);
    expect(await phone.getByRole('heading', { level: 1 }).textContent()).toBe(MARKUP);
    await page.confirm('Open the next season');
    await page.sees('It is season 2');
  });
});
