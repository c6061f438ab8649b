import { fallenPhrase, statusPhrase, termsPhrase } from '../../../../shared/game/phrases.ts';
import { opponentIn, type Summary, type View } from '../../../../shared/game/shown.ts';
import { gameHints } from '../../../../shared/mail/game-hints.ts';
import { passedOn } from '../../../../shared/mail/render.ts';
import { boardSvg } from '../../../../shared/pictures/board-svg.ts';
import { boardText } from '../../../../shared/pictures/board-text.ts';
import { isRefused } from '../../../../shared/refusals/index.ts';
import { type Phrase, phrase, sentences } from '../../../../shared/words/phrase.ts';
import { type Account, findAccount, sayToPlayer, themeOf } from '../../accounts/account.ts';
import { fetchGame, viewGame } from '../../games/reading.ts';
import { summaryOfLeague } from '../../leagues/lists.ts';
import type { Deps } from '../../platform/deps.ts';
import { gameLink } from '../../sign-in/game-links.ts';
import { momentOf } from '../reply-address.ts';
import { unmailedChat } from './chat-lines.ts';
import { type Draft, inWords, withName } from './draft.ts';

export function gameSubject(opponent: string | null, id: string): Phrase {
  const game = id.slice(0, 6);
  return opponent ? phrase('subject.game', { opponent, game }) : phrase('subject.open_game', { game });
}

export function headingOf(game: Summary): Phrase {
  return game.you || game.result ? statusPhrase(game) : phrase('status.invited');
}

export async function viewFor(deps: Deps, { handle }: Account, game: string | undefined): Promise<View | null> {
  const view = game ? viewGame(await fetchGame(deps, game), handle) : null;
  return isRefused(view) ? null : view;
}

async function leagueLine(deps: Deps, { league, cutoff }: View): Promise<Phrase | null> {
  const summary = league && (await summaryOfLeague(deps, league.id));
  if (!summary) return null;
  return sentences(
    phrase('game.in_league', { round: league.round, league: passedOn(summary.name) }),
    cutoff !== undefined && phrase('game.round_ends', { end: { time: cutoff } }),
  );
}

/** Only someone who has taken their seat is named. */
async function opponentLine(deps: Deps, { seats }: View, player: string): Promise<Phrase | null> {
  const handle = seats.find((seat) => seat.player && seat.player !== player)?.player;
  const opponent = handle ? await findAccount(deps, handle) : null;
  if (opponent?.bot) return phrase('game.opponent_is_bot', { opponent: withName(opponent) });
  return opponent?.name ? phrase('game.opponent_is', { opponent: withName(opponent) }) : null;
}

/** A mail about a game, from the player's own view and nothing else. It brings any chat that is waiting. */
export async function gameMail(
  deps: Deps,
  account: Account,
  view: View,
  news: readonly (Phrase | null)[],
  withHelp = false,
): Promise<Draft> {
  const { handle, language } = account;
  const [say, theme] = [sayToPlayer(deps, account), themeOf(deps, account)];
  const [league, opponent, chat] = await Promise.all([
    leagueLine(deps, view),
    opponentLine(deps, view, handle),
    view.you ? unmailedChat(deps, handle, view.id) : [],
  ]);
  const lastSaid = chat.at(-1);
  const isNew = view.status === 'open' || view.status === 'setup';
  const side = view.you ?? view.seats.find(({ player }) => !player)?.side ?? 'red';
  return {
    subject: say(gameSubject(opponentIn(view, handle), view.id)),
    heading: say(headingOf(view)),
    paragraphs: inWords(say, [
      ...news,
      ...chat.map(({ from, text }) => phrase('news.chat', { player: from, text: passedOn(text) })),
      opponent,
      league,
      isNew ? phrase('invite.game', { terms: termsPhrase(view) }) : fallenPhrase(view),
    ]),
    board:
      view.pieces.length > 0
        ? { text: boardText(view, theme, language), svg: boardSvg(view, theme, language) }
        : undefined,
    button: { label: say(phrase('mail.open_game')), url: await gameLink(deps, account, view.id) },
    hints: inWords(say, [...gameHints(view, theme, withHelp), lastSaid && phrase('hint.chat')]),
    thread: view.id,
    topic: { kind: 'game', game: view.id, side, moment: momentOf(view) },
    chat: lastSaid && { game: view.id, seq: lastSaid.seq },
  };
}
