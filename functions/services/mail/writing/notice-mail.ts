import { movePhrase } from '../../../../shared/game/phrases.ts';
import type { View } from '../../../../shared/game/shown.ts';
import { passedOn } from '../../../../shared/mail/render.ts';
import type { Notification } from '../../../../shared/notifications/notification.ts';
import { isOvertaken } from '../../../../shared/notifications/overtaken.ts';
import { deadlinePhrase, sentenceOf } from '../../../../shared/notifications/sentence.ts';
import { isRefused } from '../../../../shared/refusals/index.ts';
import { type Phrase, phrase, sentences } from '../../../../shared/words/phrase.ts';
import { type Account, sayToPlayer } from '../../accounts/account.ts';
import { movesUnderOrders } from '../../games/orders-log.ts';
import { viewLeague } from '../../leagues/reading.ts';
import type { Deps } from '../../platform/deps.ts';
import type { Draft } from './draft.ts';
import { gameMail, viewFor } from './game-mail.ts';
import { aboutLeague, type LeagueName, leagueMail, standingsSections, takesEntries } from './league-mail.ts';

/** What the player's orders have played since they last acted, but for the last move if the news itself tells that. */
async function movesMissed(deps: Deps, view: View, { type, data }: Notification): Promise<Phrase[]> {
  const isCalledBack = (type === 'game.turn' && data.reason) || type === 'game.finished';
  const moves = isCalledBack ? await movesUnderOrders(deps, view) : [];
  const untold = type === 'game.turn' || data.lastMove?.battle ? moves.slice(0, -1) : moves;
  return untold.length > 0
    ? [phrase('game.since_you_acted'), sentences(...untold.map((move) => movePhrase(move, view.you)))]
    : [];
}

async function gameNotice(deps: Deps, account: Account, notification: Notification): Promise<Draft | null> {
  const { type, timestamp, data } = notification;
  const view = await viewFor(deps, account, data.game);
  if (!view || isOvertaken(notification, view, deps.now())) return null;
  if (type === 'game.chat') {
    const draft = await gameMail(deps, account, view, []);
    // Each line has a letter, and that of the last brings them all.
    return draft.chat?.seq === data.message ? draft : null;
  }
  // Leave or a gift of time may have moved the deadline since. The heading gives the result, or says to set up.
  const deadline = view.you ? view.clocks.find(({ side }) => side === view.you)?.deadline : view.deadline;
  const news = sentenceOf(
    { type, timestamp, data: { ...data, deadline: type === 'game.joined' ? null : deadline, result: null } },
    passedOn,
  );
  const draft = await gameMail(deps, account, view, [
    ...(await movesMissed(deps, view, notification)),
    sentences(news, type === 'game.joined' && deadlinePhrase(deadline)),
  ]);
  return { ...draft, offersDraw: type === 'game.draw_offered' };
}

async function leagueNotice(
  deps: Deps,
  account: Account,
  notification: Notification,
  league: LeagueName,
): Promise<Draft | null> {
  const news = sentenceOf(notification, passedOn);
  if (notification.type === 'league.closed')
    return {
      ...leagueMail(deps, account, league, [news]),
      sections: await standingsSections(deps, account, league.id),
    };
  if (notification.type !== 'league.invited') return leagueMail(deps, account, league, [news]);
  const view = await viewLeague(deps, league.id, account.handle);
  if (isRefused(view) || view.you?.entry === 'active' || !takesEntries(view)) return null;
  return {
    ...leagueMail(deps, account, league, [news, ...aboutLeague(view)]),
    hints: [sayToPlayer(deps, account)(phrase('hint.invited'))],
    topic: { kind: 'league_invitation', league: league.id, player: account.handle },
  };
}

/** Null if it is no longer worth sending. */
export async function noticeMail(deps: Deps, account: Account, notification: Notification): Promise<Draft | null> {
  const { league: id, leagueName: name } = notification.data;
  if (notification.type.startsWith('game.')) return gameNotice(deps, account, notification);
  if (id && name) return leagueNotice(deps, account, notification, { id, name });
  const say = sayToPlayer(deps, account);
  const title = say(phrase('subject.account'));
  return { subject: title, heading: title, paragraphs: [say(sentenceOf(notification, passedOn))] };
}
