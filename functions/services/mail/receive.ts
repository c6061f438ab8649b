import { createHash } from 'node:crypto';
import { isAutomatic } from '../../../shared/mail/automatic.ts';
import { acceptsInvitation, readReply } from '../../../shared/mail/reply.ts';
import { isRefused } from '../../../shared/refusals/index.ts';
import { RANKS } from '../../../shared/rules/index.ts';
import { WEEK } from '../../../shared/time/duration.ts';
import { type Inbound, parseMail } from '../../adapters/mail/parse.ts';
import { type Account, findAccount, translatorOf } from '../accounts/account.ts';
import { changeAddress, digestOf } from '../accounts/addresses.ts';
import { fetchGame, holderOfSeat, viewGame } from '../games/reading.ts';
import { MAIL_QUOTAS, oweLetter } from '../outbox/letters.ts';
import type { Deps } from '../platform/deps.ts';
import { derivedId } from '../platform/ids.ts';
import { spend } from '../platform/quota.ts';
import { acceptByMail, linkedLetter } from './links.ts';
import { type Answer, nothingDone, obey } from './obey.ts';
import { momentOf, type Recipient, recipientOf } from './reply-address.ts';

export const MAX_RECIPIENTS = 5;

/** Tells whether a word names a rank, as this player may write it. */
function rankTest(deps: Deps, account: Account): (word: string) => boolean {
  const translate = translatorOf(deps, account);
  return (word) => {
    const translated = translate(word);
    return RANKS.some((rank) => translated.startsWith(rank));
  };
}

async function replyToGame(
  deps: Deps,
  id: string,
  mail: Inbound,
  to: Extract<Recipient, { kind: 'game' }>,
): Promise<void> {
  const game = await fetchGame(deps, to.game);
  const holder = holderOfSeat(game, to.side);
  const account = holder ? await findAccount(deps, holder) : null;
  const view = account && viewGame(game, account.handle);
  if (!account?.email?.confirmed || account.suspended || !view || isRefused(view)) return;

  const reply = readReply(mail, to.moment === 'setup' ? rankTest(deps, account) : undefined);
  // Neither can do harm, and orders move the game on with no mail to answer.
  const holds = to.moment === momentOf(view) || reply.type === 'help' || reply.type === 'cancel_orders';
  let answer: Answer;
  if (digestOf(mail.from) !== digestOf(account.email.address))
    answer = nothingDone('A reply came from another address than this one.');
  else if (holds) answer = await obey(deps, game, account, view, reply);
  else answer = nothingDone('You answered an older mail, and the game has gone on since. Answer this one instead.');
  if (!answer || (await spend(deps, MAIL_QUOTAS.exchanges, `${view.id} ${to.side} ${momentOf(view)}`))) return;
  await oweLetter(deps, id, { kind: 'answer', player: account.handle, game: view.id, ...answer });
}

/** A stranger who does not say yes gets no answer, since nothing may go to an unconfirmed address. */
async function replyToInvitation(deps: Deps, mail: Inbound, id: string): Promise<void> {
  const found = await linkedLetter(deps, id);
  if (isRefused(found) || found.letter.kind !== 'invitation' || digestOf(mail.from) !== digestOf(found.letter.address))
    return;
  if (acceptsInvitation(mail)) await acceptByMail(deps, id, found.letter);
}

async function noteReport(deps: Deps, raw: Uint8Array, digest: string): Promise<void> {
  const report = Buffer.from(raw).toString('latin1');
  if (/^feedback-type:\s*abuse/im.test(report)) await changeAddress(deps, digest, { stopped: 'complaint' });
  else if (/^action:\s*failed/im.test(report) && /^status:\s*5\./im.test(report))
    await changeAddress(deps, digest, { stopped: 'bounce' });
}

/** Acts on a mail that has come for these addresses. It throws only if the same mail should be offered again. */
export async function receiveMail(deps: Deps, raw: Uint8Array, addresses: readonly string[]): Promise<void> {
  const mail = await parseMail(raw);
  for (const address of addresses.slice(0, MAX_RECIPIENTS)) {
    const to = await recipientOf(deps, address);
    if (to?.kind === 'bounce') await noteReport(deps, raw, to.digest);
    if (!mail || !to || to.kind === 'bounce' || isAutomatic(mail)) continue;

    const id = derivedId(
      address.toLowerCase(),
      mail.headers['message-id'] ?? createHash('sha256').update(raw).digest('hex'),
    );
    const seen = { pk: `received#${id}`, sk: 'received' };
    if (await deps.table.get(seen)) continue;
    await (to.kind === 'game' ? replyToGame(deps, id, mail, to) : replyToInvitation(deps, mail, to.id));
    await deps.table.put({ ...seen, value: null, expiresAt: deps.now() + 4 * WEEK });
  }
}
