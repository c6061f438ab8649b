import { opponentIn, type View } from '../../../shared/game/shown.ts';
import type { Content } from '../../../shared/mail/render.ts';
import { boardSvg } from '../../../shared/pictures/board-svg.ts';
import { boardText } from '../../../shared/pictures/board-text.ts';
import { moveInWords, statusInWords } from '../../../shared/pictures/wording.ts';
import type { SetupTerms } from '../../../shared/rules/index.ts';
import { sensibleRows } from '../../../shared/setups/random.ts';
import { type Account, themeOf } from '../accounts/account.ts';
import { movesSince } from '../games/orders-log.ts';
import type { Deps } from '../platform/deps.ts';
import { gameLink } from '../sign-in/game-links.ts';
import { localPartFor, momentOf } from './reply-address.ts';

const RECENT_EVENTS = 20;

export function gameSubject(opponent: string | null, id: string): string {
  return `Stratego${opponent ? ` with ${opponent}` : ''} (${id.slice(0, 6)})`;
}

function setupHints(terms: SetupTerms): string[] {
  const example = sensibleRows(terms, 'example').join(' / ');
  return [
    `To set up, reply with the word “random”, or with your ${terms.rules.setupRows} rows, front row first. Write 10 for the marshal down to 2 for a scout, S for the spy, B for a bomb, F for the flag and a full stop for an empty square.`,
    `Here is a whole army, which everyone is shown, so rearrange it: ${example}`,
  ];
}

function hintsFor(view: View, help: boolean): string[] {
  const { you, turn, drawOffer, legalMoves, status } = view;
  if (status === 'finished') return [];
  if (!you) return ['Reply “yes” to play, or “no” to decline.'];
  if (status !== 'playing') return view.pieces.length === 0 || help ? setupHints(view) : [];
  const canClaim = view.timeout === 'claim' && turn !== you;
  return [
    turn === you ? `Reply with your move on a line of its own, such as “${legalMoves.at(-1)}”.` : '',
    drawOffer && drawOffer !== you
      ? 'Reply “draw” to accept the draw, or “no” to decline it.'
      : 'Other replies: “draw” offers one, “resign” gives up, and “help” tells more.',
    canClaim ? 'Once your opponent is out of time, reply “claim” to take the win.' : '',
    help && turn === you ? `The moves open to you are: ${legalMoves.join(', ')}.` : '',
    help
      ? 'To play several turns at once, reply with orders, each on a line: “plan a4-a5 a5-a6”, “march a4 to b7”, “if e7-e6 then e4-e5”, “guard e4 with e4-e3”. With them, “cautious” stops before an enemy that has come near, and “delay 2h” hides that orders answered. To end them, reply “cancel orders” to any mail of this game.'
      : '',
  ].filter(Boolean);
}

/** The battle of a move made around the event `near`, if it had one. Orders make attacks that their author has not seen. */
export async function battleInWords(
  deps: Deps,
  account: Account,
  view: View,
  ply: number,
  near: number = view.seq,
): Promise<string | null> {
  const made = (await movesSince(deps, view, Math.max(0, near - RECENT_EVENTS))).find((move) => move.ply === ply);
  return made?.battle ? moveInWords(made, view.you, themeOf(deps, account)) : null;
}

/** A mail about a game, from the player's own view and nothing else. */
export async function gameMail(
  deps: Deps,
  account: Account,
  view: View,
  paragraphs: readonly string[],
  help = false,
): Promise<Content> {
  const theme = themeOf(deps, account);
  const side = view.you ?? view.waitingFor[0] ?? 'red';
  return {
    subject: gameSubject(opponentIn(view, account.handle), view.id),
    heading: view.you || view.result ? statusInWords(view) : 'You are invited to a game.',
    paragraphs,
    board: view.pieces.length > 0 ? { text: boardText(view, theme), svg: boardSvg(view, theme) } : undefined,
    button: { label: 'Open the game', url: await gameLink(deps, account, view.id) },
    hints: hintsFor(view, help),
    thread: view.id,
    replyTo: await localPartFor(deps, { kind: 'game', game: view.id, side, moment: momentOf(view) }),
  };
}
