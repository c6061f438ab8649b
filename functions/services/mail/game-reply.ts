import type { GameEvent } from '../../../shared/game/events.ts';
import type { ShownEvent, View } from '../../../shared/game/shown.ts';
import type { Reply } from '../../../shared/mail/reply.ts';
import { readReply } from '../../../shared/mail/reply.ts';
import { isRefused } from '../../../shared/refusals/index.ts';
import { RANKS } from '../../../shared/rules/index.ts';
import type { Inbound } from '../../adapters/mail/parse.ts';
import { type Account, activeAccount, translatorOf } from '../accounts/account.ts';
import { isSameAddress } from '../accounts/addresses.ts';
import type { FetchedGame } from '../games/game-log.ts';
import { fetchGame, holderOfSeat, listEvents, viewGame } from '../games/reading.ts';
import { oweLetter } from '../outbox/letters.ts';
import { MAIL_QUOTAS } from '../outbox/mail-quotas.ts';
import type { Deps } from '../platform/deps.ts';
import { spend } from '../platform/quota.ts';
import { battleInWords } from './game-mail.ts';
import { type Answer, nothingDone, obey } from './obey.ts';
import { type Begun, noteReceived } from './received.ts';
import { momentOf, type Recipient } from './reply-address.ts';

/** Tells whether a word names a rank, as this player may write it. */
function rankTest(deps: Deps, account: Account): (word: string) => boolean {
  const translate = translatorOf(deps, account);
  return (word) => {
    const translated = translate(word);
    return RANKS.some((rank) => translated.startsWith(rank));
  };
}

/** The event by which a reply shows in its game's log, for those that are not safe to carry out twice. */
const TRACE: Readonly<Partial<Record<Reply['type'], GameEvent['type']>>> = {
  move: 'moved',
  orders: 'moved',
  setup: 'set_up',
  random: 'set_up',
  yes: 'joined',
  no: 'draw_declined',
};

/** The receipt for a reply that was carried out just before a crash; null if it was not. */
async function lateReceipt(
  deps: Deps,
  game: FetchedGame,
  account: Account,
  view: View,
  reply: Reply,
  after: number,
): Promise<Answer> {
  const events = await listEvents(deps, game, account.handle, { after, limit: 10 });
  const isTrace = ({ type, side, result }: ShownEvent): boolean =>
    (type === TRACE[reply.type] && side === view.you) || (reply.type === 'yes' && result?.reason === 'agreement');
  const trace = isRefused(events) ? undefined : events.items.find(isTrace);
  if (!trace || (reply.type === 'move' && trace.move !== reply.move)) return null;
  const battle = trace.ply ? await battleInWords(deps, account, view, trace.ply, trace.seq) : null;
  return {
    text: battle ?? (trace.move ? `Your move ${trace.move} has been played.` : 'Your reply has been carried out.'),
  };
}

export async function replyToGame(
  deps: Deps,
  id: string,
  mail: Inbound,
  to: Extract<Recipient, { kind: 'game' }>,
  begun: Begun | undefined,
): Promise<void> {
  const game = await fetchGame(deps, to.game);
  const holder = holderOfSeat(game, to.side);
  const account = holder ? await activeAccount(deps, holder) : null;
  const view = account && viewGame(game, account.handle);
  if (!account?.email?.confirmed || !view || isRefused(view)) return;

  const reply = readReply(mail, to.moment === 'setup' ? rankTest(deps, account) : undefined);
  const { address } = account.email;
  const carryOut = async (): Promise<Answer> => {
    if (!isSameAddress(mail.from, address)) return nothingDone('A reply came from another address than this one.');
    const receipt = begun && (await lateReceipt(deps, game, account, view, reply, begun.seq));
    if (receipt) return receipt;
    // Neither can do harm, and orders move the game on with no mail to answer.
    const holds = to.moment === momentOf(view) || reply.type === 'help' || reply.type === 'cancel_orders';
    if (!holds)
      return nothingDone('You answered an older mail, and the game has gone on since. Answer this one instead.');
    if (TRACE[reply.type]) await noteReceived(deps, id, { seq: view.seq });
    return obey(deps, game, account, view, reply);
  };
  const answer = await carryOut();
  if (!answer || (await spend(deps, MAIL_QUOTAS.exchanges, `${view.id} ${to.side} ${momentOf(view)}`, id))) return;
  await oweLetter(deps, id, { kind: 'answer', player: account.handle, game: view.id, ...answer });
}
