import { opponentIn, type View } from '../../../shared/game/shown.ts';
import type { Content } from '../../../shared/mail/render.ts';
import type { Notification } from '../../../shared/notifications/notification.ts';
import { sentenceOf } from '../../../shared/notifications/sentence.ts';
import { statusInWords } from '../../../shared/pictures/wording.ts';
import { isRefused } from '../../../shared/refusals/index.ts';
import { termsInWords } from '../../../shared/text/words.ts';
import { localTime } from '../../../shared/time/zones.ts';
import { type Account, themeOf } from '../accounts/account.ts';
import { awaitsViewer, unfinishedGames } from '../games/lists.ts';
import { fetchGame, viewGame } from '../games/reading.ts';
import { listNotifications } from '../outbox/inbox.ts';
import { isMailed, type Letter } from '../outbox/letters.ts';
import type { Deps } from '../platform/deps.ts';
import { gameLink } from '../sign-in/game-links.ts';
import { describeInvited } from './accepting.ts';
import { battleInWords, gameMail, gameSubject } from './game-mail.ts';
import { linkTo } from './links.ts';
import { localPartFor } from './reply-address.ts';

// What each kind of letter says. Null means that it is no longer worth sending.

type Of<Kind> = Letter & { readonly kind: Kind };

async function viewFor(deps: Deps, { handle }: Account, game: string | undefined): Promise<View | null> {
  const view = game ? viewGame(await fetchGame(deps, game), handle) : null;
  return isRefused(view) ? null : view;
}

function inWords(deps: Deps, account: Account, notification: Notification): string {
  return sentenceOf(notification, (time) => localTime(time, account.timeZone), themeOf(deps, account));
}

export async function noticeMail(deps: Deps, account: Account, notification: Notification): Promise<Content | null> {
  const { type, data } = notification;
  const words = inWords(deps, account, notification);
  if (!type.startsWith('game.')) {
    const title = data.leagueName ?? 'Your Fieldpost account';
    return {
      subject: title,
      heading: title,
      paragraphs: [words],
      thread: data.league,
      button: data.url ? { label: 'Open the league', url: data.url } : undefined,
    };
  }
  const view = await viewFor(deps, account, data.game);
  const isPast = type !== 'game.finished' && (view?.result || (type !== 'game.draw_offered' && view?.ply !== data.ply));
  if (!view || isPast) return null;
  const ownAttack = type === 'game.turn' && data.reason ? await battleInWords(deps, account, view, view.ply - 1) : null;
  return gameMail(deps, account, view, ownAttack ? [ownAttack, words] : [words]);
}

export async function answerMail(deps: Deps, account: Account, { game, text, help }: Of<'answer'>): Promise<Content> {
  const view = await viewFor(deps, account, game);
  if (!view) return { subject: 'Your answer to Fieldpost', heading: 'Thank you for your answer.', paragraphs: [text] };
  const deadline = view.clocks.find(({ side }) => side === view.you)?.deadline;
  return gameMail(
    deps,
    account,
    view,
    [text, ...(deadline ? [`You have until ${localTime(deadline, account.timeZone)}.`] : [])],
    help,
  );
}

export async function digestMail(deps: Deps, account: Account, { after }: Of<'digest'>): Promise<Content | null> {
  const { handle, timeZone } = account;
  const [games, news] = await Promise.all([
    unfinishedGames(deps, handle),
    listNotifications(deps, handle, { after, limit: 1000 }),
  ]);
  const list = await Promise.all(
    games.filter(awaitsViewer).map(async (game) => ({
      label: gameSubject(opponentIn(game, handle), game.id),
      url: await gameLink(deps, account, game.id),
      note: `${game.you ? statusInWords(game) : 'You are invited.'}${game.deadline ? ` Until ${localTime(game.deadline, timeZone)}.` : ''}`,
    })),
  );
  const told = news.items.filter((item) => isMailed(item) && !/^game\.(turn|reminder|joined|invited)$/.test(item.type));
  if (list.length + told.length === 0) return null;
  const heading =
    list.length === 0
      ? 'News of your games'
      : list.length === 1
        ? 'One game waits for you'
        : `${list.length} games wait for you`;
  return {
    subject: `Fieldpost: ${heading}`,
    heading,
    paragraphs: told.map((item) => inWords(deps, account, item)),
    list,
  };
}

export async function accountMail(
  deps: Deps,
  id: string,
  { kind, player }: Of<'confirm' | 'sign_in'>,
): Promise<Content> {
  const url = await linkTo(deps, id);
  const ignore = 'If you did not ask for this, ignore it and nothing will happen.';
  if (kind === 'sign_in') {
    return {
      subject: 'Sign in to Fieldpost',
      heading: `Sign in as ${player}`,
      paragraphs: ['The link works once, within an hour.', ignore],
      button: { label: 'Sign in', url },
    };
  }
  return {
    subject: 'Confirm your address for Fieldpost',
    heading: `Is ${player} your account?`,
    paragraphs: ['Confirm this address to get your turns by mail, and to be able to sign in again.', ignore],
    button: { label: 'Confirm', url },
  };
}

export async function invitationMail(
  deps: Deps,
  id: string,
  { by, to, name }: Of<'invitation'>,
): Promise<Content | null> {
  const invited = await describeInvited(deps, to, null);
  if (isRefused(invited) || (invited.game && invited.game.status !== 'open')) return null;
  const { game, league } = invited;
  return {
    subject: game ? gameSubject(by, game.id) : `${by} invites you to ${league?.name}`,
    heading: `${by} invites you to play Stratego.`,
    paragraphs: [
      `Stratego is a board game for two, in which hidden armies try to take each other's flag. ${game ? `This game: ${termsInWords(game)}.` : `The league is ${league?.name}.`}`,
      ...(name ? [`This invitation is for ${name}.`] : []),
      'You can play by answering these mails, or in a browser. Accepting gives this address a Fieldpost account, if it has none.',
    ],
    button: { label: 'See the invitation', url: await linkTo(deps, id) },
    hints: ['Or just reply “yes”. If you do nothing, you will hear no more of it.'],
    thread: game?.id ?? league?.id,
    replyTo: await localPartFor(deps, { kind: 'letter', id }),
  };
}

export function addressChangeMail({ settings }: Deps, { player, next }: Of<'address_change'>): Content {
  return {
    subject: 'Your address at Fieldpost',
    heading: next ? `A new address was given for ${player}` : `This address was removed from ${player}`,
    paragraphs: [
      next
        ? `It is ${next}. Your mail goes on coming here until that address is confirmed.`
        : 'You will get no more mail here, and the links in earlier mails no longer work.',
      'If that was not you, open your settings, save this address again, and revoke the keys that you do not know.',
    ],
    button: { label: 'Open my settings', url: `${settings.publicUrl}/settings` },
  };
}
