import type { Command } from '../../../shared/game/decide.ts';
import type { View } from '../../../shared/game/shown.ts';
import type { Reply } from '../../../shared/mail/reply.ts';
import { ordersAsText, ordersFromText } from '../../../shared/orders/text.ts';
import { moveInWords } from '../../../shared/pictures/wording.ts';
import { isRefused, type Refused } from '../../../shared/refusals/index.ts';
import { sensibleRows } from '../../../shared/setups/random.ts';
import { type Account, themeOf, translatorOf } from '../accounts/account.ts';
import { cancelOrders, fileOrders } from '../games/orders.ts';
import { act, makeMove, submitSetup } from '../games/playing.ts';
import { type FetchedGame, fetchGame, viewGame } from '../games/reading.ts';
import { joinGame } from '../lobby/joining.ts';
import type { Deps } from '../platform/deps.ts';
import { randomSecret } from '../platform/ids.ts';
import { battleInWords } from './game-mail.ts';

/** What to write back; null where the mail that the game itself causes says it all. */
export type Answer = { readonly text: string; readonly help?: boolean } | null;

export function nothingDone(why: string): Answer {
  return { text: `${why} Nothing has changed.`, help: true };
}

async function obeyOrders(
  deps: Deps,
  game: FetchedGame,
  account: Account,
  view: View,
  lines: readonly string[],
): Promise<Answer> {
  const translate = translatorOf(deps, account);
  const inOurWords = (line: string): string => line.replace(/(?<=shows (an? |en )?)\p{L}{2,}/gu, translate);
  const typed = ordersFromText(lines.map(inOurWords));
  const filed = isRefused(typed)
    ? typed
    : await fileOrders(deps, game, account.handle, { ...typed, afterPly: view.ply });
  if (isRefused(filed)) return nothingDone(filed.detail);
  const now = viewGame(await fetchGame(deps, view.id), account.handle);
  const battle = isRefused(now) ? null : await battleInWords(deps, account, now, view.ply + 1, view.seq);
  return { text: `Your orders are in: ${ordersAsText(filed).join('; ')}. ${battle ?? ''}` };
}

/** Does what a reply asks, by the same use cases as the API. */
export async function obey(deps: Deps, game: FetchedGame, account: Account, view: View, reply: Reply): Promise<Answer> {
  const player = account.handle;
  const done = async (
    outcome: Promise<View | Refused>,
    receipt: (after: View) => string | false | null = () => null,
  ): Promise<Answer> => {
    const after = await outcome;
    if (isRefused(after)) return nothingDone(after.detail);
    const text = !after.result && receipt(after);
    return text ? { text } : null;
  };
  const command = (
    type: Extract<Command['type'], 'resign' | 'claim' | 'decline' | 'decline_draw' | 'offer_draw'>,
    receipt?: string,
  ): Promise<Answer> => done(act(deps, game, player, { type }), () => receipt ?? null);
  const setUp = (rows: readonly string[]): Promise<Answer> =>
    done(submitSetup(deps, game, account, { rows }), ({ turn, you }) => turn !== you && 'Your setup is in.');

  switch (reply.type) {
    case 'move':
      return done(makeMove(deps, game, player, { move: reply.move, afterPly: view.ply }), ({ lastMove, you }) =>
        lastMove?.battle ? moveInWords(lastMove, you, themeOf(deps, account)) : null,
      );
    case 'setup':
      return setUp(reply.rows);
    case 'random':
      return setUp(sensibleRows(view, randomSecret()));
    case 'yes':
      if (view.drawOffer && view.drawOffer !== view.you) return command('offer_draw');
      return view.you
        ? nothingDone('I do not know what you say yes to.')
        : done(joinGame(deps, game, account), () => 'You have joined.');
    case 'no':
      return view.you ? command('decline_draw', 'You have declined the draw.') : command('decline');
    case 'draw':
      return command('offer_draw', 'You have offered a draw.');
    case 'resign':
    case 'claim':
      return command(reply.type);
    case 'orders':
      return obeyOrders(deps, game, account, view, reply.lines);
    case 'cancel_orders':
      await cancelOrders(deps, game, player);
      return { text: 'You have no orders now.' };
    case 'help':
      return { text: 'This is how the game stands.', help: true };
    case 'unclear':
      return nothingDone(reply.why);
  }
}
