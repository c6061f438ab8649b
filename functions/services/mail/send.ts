import type { Content } from '../../../shared/mail/render.ts';
import { nextAttempt } from '../../../shared/notifications/retries.ts';
import { MINUTE } from '../../../shared/time/duration.ts';
import { composeMail } from '../../adapters/mail/compose.ts';
import { revise } from '../../adapters/table/documents.ts';
import type { Item } from '../../adapters/table/item.ts';
import { findAccount } from '../accounts/account.ts';
import { changeAddress, digestOf, ownerOf, stopOn } from '../accounts/addresses.ts';
import { type Letter, MAIL_QUOTAS, type OwedLetter } from '../outbox/letters.ts';
import type { Deps } from '../platform/deps.ts';
import { type Quota, spend } from '../platform/quota.ts';
import { accountMail, answerMail, digestMail, invitationMail, noticeMail } from './letter-contents.ts';
import { unsubscribeLink } from './links.ts';
import { localPartFor } from './reply-address.ts';

const TAKEN_FOR = 5 * MINUTE;

interface Ready {
  readonly to: string;
  readonly content: Content | null;
  /** The limits that it counts against, each with its subject. */
  readonly quotas: readonly [Quota, string][];
}

async function prepare(deps: Deps, id: string, letter: Letter): Promise<Ready | null> {
  if ('address' in letter) {
    const digest = digestOf(letter.address);
    const owner = await ownerOf(deps, digest);
    const quotas: [Quota, string][] = [
      owner ? [MAIL_QUOTAS.unasked, `${letter.kind} ${digest}`] : [MAIL_QUOTAS.stranger, digest],
    ];
    if (letter.kind !== 'invitation')
      return { to: letter.address, content: await accountMail(deps, id, letter), quotas };
    if (owner?.mail === 'none' || owner?.blocked.includes(letter.by)) return null;
    if ('league' in letter.to) quotas.unshift([MAIL_QUOTAS.rosters, letter.by]);
    return { to: letter.address, content: await invitationMail(deps, id, letter), quotas };
  }
  const account = await findAccount(deps, letter.player);
  if (!account?.email?.confirmed) return null;
  const to = account.email.address;
  if (letter.kind === 'answer')
    return { to, content: await answerMail(deps, account, letter), quotas: [[MAIL_QUOTAS.answers, account.handle]] };
  if (account.mail === 'none') return null;
  const content =
    letter.kind === 'digest' ? digestMail(deps, account, letter) : noticeMail(deps, account, letter.notification);
  return { to, content: await content, quotas: [] };
}

async function send(deps: Deps, { id, letter, failures }: OwedLetter): Promise<void> {
  const { mailDomain: domain, publicUrl } = deps.settings;
  const ready = letter && (await prepare(deps, id, letter));
  if (!domain || !ready?.content) return;
  const { to, content, quotas } = ready;
  const digest = digestOf(to);
  if (await stopOn(deps, digest)) return;
  for (const [quota, subject] of failures === 0 ? quotas : []) if (await spend(deps, quota, subject)) return;

  const unsubscribe = await unsubscribeLink(deps, to);
  const footer = [
    { label: 'How to play', url: `${publicUrl}/rules` },
    { label: 'Stop these mails', url: unsubscribe },
  ];
  const raw = await composeMail(deps.assets, content, {
    id,
    domain,
    to,
    date: new Date(deps.now()),
    unsubscribe,
    footer,
  });
  const returnPath = `${await localPartFor(deps, { kind: 'bounce', digest })}@${domain}`;
  if ((await deps.mailer({ to, returnPath, raw })) === 'rejected')
    await changeAddress(deps, digest, { stopped: 'bounce' });
}

/** Sends a letter, or sets its timer for another attempt. A crash just after sending can send it twice, never not at all. */
export async function sendLetter(deps: Deps, item: Item<OwedLetter>): Promise<void> {
  const { value, version = 0 } = item;
  if ((item.expiresAt ?? 0) <= deps.now()) return deps.table.delete(item);
  // The queue may hand one letter to two workers at once, and only the one that moves its timer sends it.
  if (!(await revise(deps.table, item, { dueAt: deps.now() + TAKEN_FOR }))) return;
  let next: Pick<Item<OwedLetter>, 'value' | 'dueAt'>;
  try {
    await send(deps, value);
    // A letter with an address is kept for its link, and its timer then deletes it on time, which DynamoDB would not.
    const isKept = value.letter !== null && 'address' in value.letter;
    next = isKept ? { value, dueAt: item.expiresAt } : { value: { ...value, letter: null }, dueAt: undefined };
  } catch (error) {
    // A mail server's own words can hold the address, which a log must not.
    const { name, code } = error as NodeJS.ErrnoException;
    deps.logger.error('A mail was not sent', { letter: value.id, fault: code ?? name });
    const failures = value.failures + 1;
    next = {
      value: { ...value, failures },
      dueAt: nextAttempt(failures, undefined, deps.now(), Math.random) ?? undefined,
    };
  }
  await revise(deps.table, { ...item, version: version + 1 }, next);
}
