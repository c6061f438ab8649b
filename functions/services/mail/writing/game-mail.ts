import { nameFor } from '#services/access/words.ts';
import { type Account, findAccount, themeOf } from '#services/accounts/account.ts';
import { withAliases } from '#services/accounts/aliases.ts';
import { summaryOfLeague } from '#services/competitions/leagues/lists.ts';
import { leagueBracket } from '#services/competitions/leagues/reading.ts';
import { findLadder } from '#services/logs/ladder-log.ts';
import type { Deps } from '#services/platform/deps.ts';
import { viewGameAt } from '#services/play/games/earlier-views.ts';
import { notesOn } from '#services/play/games/notes.ts';
import { fetchGame } from '#services/play/games/reading.ts';
import { gameLink } from '#services/sign-in/game-links.ts';
import { levelOf } from '#shared/computer/levels.ts';
import { fallenPhrase, seatPhrase, statusPhrase, termsPhrase } from '#shared/game/phrases.ts';
import type { Summary, View } from '#shared/game/shown.ts';
import { fortuneOf, isYours, opponentsIn, partnerIn, seatOfPlayer } from '#shared/game/viewer.ts';
import { divisionOfGame, tiesInRound } from '#shared/league/round-size.ts';
import { gameHints, seatToSetUp } from '#shared/mail/game-hints.ts';
import { passedOn } from '#shared/mail/render.ts';
import { chatPhrase } from '#shared/notifications/game-kinds.ts';
import { boardSvg } from '#shared/pictures/board-svg.ts';
import { boardText } from '#shared/pictures/board-text.ts';
import { isRefused } from '#shared/refusals/index.ts';
import { hasWings, seatOf } from '#shared/rules/index.ts';
import { type Phrase, phrase, sentences } from '#shared/words/phrase.ts';
import { momentOf } from '../reply-address.ts';
import { marksAfter, unmailedChat } from './chat-lines.ts';
import { type Draft, withName } from './draft.ts';

export function gameSubject(opponent: readonly string[], id: string): Phrase {
  const game = id.slice(0, 6);
  return opponent.length > 0 ? phrase('subject.game', { opponent, game }) : phrase('subject.open_game', { game });
}

export function headingOf(game: Summary): Phrase {
  return game.you || game.result ? statusPhrase(game) : phrase('status.invited');
}

export async function viewFor(deps: Deps, { handle }: Account, game: string | undefined): Promise<View | null> {
  const view = game ? await viewGameAt(deps, await fetchGame(deps, game), handle, undefined) : null;
  return isRefused(view) ? null : view;
}

async function leagueLine(deps: Deps, { id, league, ladder, cutoff }: View, reader: string): Promise<Phrase | null> {
  const climbed = ladder && (await findLadder(deps, ladder));
  if (climbed && !isRefused(climbed)) return phrase('game.on_ladder', { ladder: passedOn(climbed.settings.name) });
  const summary = league && (await summaryOfLeague(deps, league.id));
  if (!summary) return null;
  const place = { round: league.round, league: passedOn(summary.name) };
  const ties = summary.format === 'knockout' && (await leagueBracket(deps, league.id, reader));
  return sentences(
    ties && !isRefused(ties)
      ? phrase('game.in_knockout', { ...place, ties: tiesInRound(ties, league.round, divisionOfGame(ties, id)) })
      : phrase('game.in_league', place),
    cutoff !== undefined && phrase('game.round_ends', { end: { time: cutoff } }),
  );
}

/** Who plays each wing. An invitee is told their own, and is given no names. */
async function tableLine(deps: Deps, view: View, reader: Account): Promise<Phrase> {
  const seats = view.seats.map(async (seat) => {
    const account = seat.player ? await findAccount(deps, seat.player) : null;
    const named =
      account && view.you ? withName(account, await nameFor(deps, reader, account)) : (seat.player ?? seat.invited);
    if (isYours(view, seat) || seat.invited === reader.handle)
      return phrase('game.your_seat', { seat: seatPhrase(seat) });
    if (!named) return phrase(seat.byMail ? 'game.mailed_seat' : 'game.open_seat', { seat: seatPhrase(seat) });
    const role = seat.player ? String(account?.bot) : 'invited';
    return phrase('game.their_seat', { seat: seatPhrase(seat), player: named, role });
  });
  return sentences(...(await Promise.all(seats)), view.warning && phrase('warning.open_partner_seat'));
}

/** Only someone who has taken their seat is named. */
async function opponentLine(deps: Deps, view: View, reader: Account): Promise<Phrase | null> {
  if (hasWings(view)) return tableLine(deps, view, reader);
  const handle = view.seats.find((seat) => seat.player && seat.player !== reader.handle)?.player;
  const opponent = handle ? await findAccount(deps, handle) : null;
  if (!opponent) return null;
  const name = await nameFor(deps, reader, opponent, view.club);
  if (opponent.bot) return phrase('game.opponent_is_bot', { opponent: withName(opponent, name) });
  return name ? phrase('game.opponent_is', { opponent: withName(opponent, name) }) : null;
}

/** In Allies, who has not yet agreed to a draw that is on offer. */
function drawLine(view: View): Phrase | null {
  const players = new Set(
    view.seats.flatMap(({ player, wantsDraw }) => (player && !wantsDraw && !levelOf(player) ? [player] : [])),
  );
  return hasWings(view) && view.drawOffer && players.size > 0
    ? phrase('game.draw_needs', { players: [...players] })
    : null;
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
  const theme = themeOf(deps, account);
  const fortune = fortuneOf(view, view.you);
  const [notes, seats, league, opponent, chat] = await Promise.all([
    view.status === 'playing' ? notesOn(deps, view, handle) : { guesses: [] },
    withAliases(deps, view.seats),
    leagueLine(deps, view, handle),
    opponentLine(deps, view, account),
    unmailedChat(deps, account, view),
  ]);
  const board = [{ ...view, seats }, theme, language, notes] as const;
  const partner = view.you && partnerIn(view, handle);
  const mayWhisper = Boolean(partner) && !levelOf(partner);
  const isNew = view.status === 'open' || view.status === 'setup';
  const seat = seatToSetUp(view) ?? seatOfPlayer(view, handle) ?? { side: 'red' };
  return {
    subject: gameSubject(opponentsIn(view, handle), view.id),
    heading: fortune ? phrase('outcome.heading', { fortune }) : headingOf(view),
    paragraphs: [
      fortune && headingOf(view),
      ...news,
      drawLine(view),
      ...chat.map(({ channel, from, text }) => chatPhrase(channel, from, passedOn(text))),
      opponent,
      league,
      isNew ? phrase('invite.game', { terms: termsPhrase(view) }) : !view.result && fallenPhrase(view),
    ],
    board: view.pieces.length > 0 ? { text: boardText(...board), svg: boardSvg(...board) } : undefined,
    button: { label: phrase('mail.open_game'), url: await gameLink(deps, account, view) },
    hints: [
      ...gameHints(view, theme, withHelp),
      mayWhisper ? phrase('hint.chat_for_four') : chat.length > 0 && phrase('hint.chat'),
    ],
    thread: view.id,
    topic: { kind: 'game', game: view.id, ...seatOf(seat), moment: momentOf(view) },
    chat: marksAfter(chat),
  };
}
