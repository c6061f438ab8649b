import type { Content } from '../../../shared/mail/render.ts';
import { nextAttempt } from '../../../shared/notifications/retries.ts';
import { canonicalAddress } from '../../../shared/text/email.ts';
import { MINUTE, SECOND } from '../../../shared/time/duration.ts';
import { composeMail } from '../../adapters/mail/compose.ts';
import { revise } from '../../adapters/table/documents.ts';
import type { Item } from '../../adapters/table/item.ts';
import { type Account, findAccount } from '../accounts/account.ts';
import { digestOf, ownerOf, stopOn } from '../accounts/addresses.ts';
import type { Letter, OwedLetter } from '../outbox/letters.ts';
import { mayMail } from '../outbox/mail-quotas.ts';
import type { Deps } from '../platform/deps.ts';
import {
  accountMail,
  addressChangeMail,
  answerMail,
  digestMail,
  invitationMail,
  noticeMail,
} from './letter-contents.ts';
import { unsubscribeLink } from './links.ts';
import { localPartFor } from './reply-address.ts';
import { stopMail } from './stops.ts';

const TAKEN_FOR = 5 * MINUTE;
const LONGEST_THROTTLE_WAIT = 30 * SECOND;

interface Addressed {
  readonly to: string;
  /** The account that has confirmed the address. */
  readonly owner: Account | null;
  readonly content: Content | null;
}

async function prepare(deps: Deps, id: string, letter: Letter): Promise<Addressed | null> {
  if (letter.kind === 'address_change')
    return { to: letter.old, owner: null, content: addressChangeMail(deps, letter) };
  if ('address' in letter) {
    const content = await (letter.kind === 'invitation'
      ? invitationMail(deps, id, letter)
      : accountMail(deps, id, letter));
    return { to: letter.address, owner: await ownerOf(deps, digestOf(letter.address)), content };
  }
  const owner = await findAccount(deps, letter.player);
  if (!owner?.email?.confirmed) return null;
  const to = owner.email.address;
  if (letter.kind === 'answer') return { to, owner, content: await answerMail(deps, owner, letter) };
  if (owner.mail === 'none') return null;
  const content = await (letter.kind === 'digest'
    ? digestMail(deps, owner, letter)
    : noticeMail(deps, owner, letter.notification));
  return { to, owner, content };
}

async function send(deps: Deps, { id, letter }: OwedLetter): Promise<'done' | 'throttled'> {
  const { mailDomain: domain, publicUrl } = deps.settings;
  const ready = letter && (await prepare(deps, id, letter));
  if (!domain || !letter || !ready?.content) return 'done';
  const { owner, content } = ready;
  const [to, digest] = [canonicalAddress(ready.to) ?? ready.to, digestOf(ready.to)];
  const stop = await stopOn(deps, digest);
  if (!(await mayMail(deps, id, letter, { digest, owner, stop }))) {
    deps.logger.warn('A mail was dropped', { letter: id, kind: letter.kind, reason: stop ?? 'limit' });
    return 'done';
  }

  const unsubscribe = await unsubscribeLink(deps, ready.to);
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
  const outcome = await deps.mailer({ to, returnPath, raw });
  if (outcome === 'rejected') await stopMail(deps, digest, 'bounce');
  return outcome === 'throttled' ? outcome : 'done';
}

/** Tries to send a letter, and gives what its item is to hold next. */
async function attempt(
  deps: Deps,
  { value, expiresAt }: Item<OwedLetter>,
): Promise<Pick<Item<OwedLetter>, 'value' | 'dueAt'>> {
  try {
    if ((await send(deps, value)) === 'throttled')
      return { value, dueAt: deps.now() + Math.ceil(Math.random() * LONGEST_THROTTLE_WAIT) };
    // A letter with an address is kept for its link, and its timer then deletes it on time, which DynamoDB would not.
    const isKept = value.letter !== null && 'address' in value.letter;
    return isKept ? { value, dueAt: expiresAt } : { value: { ...value, letter: null }, dueAt: undefined };
  } catch (error) {
    // A mail server's own words can hold the address, which a log must not.
    const { name, code } = error as NodeJS.ErrnoException;
    const failures = value.failures + 1;
    const dueAt = nextAttempt(failures, undefined, deps.now(), Math.random) ?? undefined;
    deps.logger.error(dueAt ? 'A mail was not sent' : 'A mail was given up', { letter: value.id, fault: code ?? name });
    return { value: { ...value, failures }, dueAt };
  }
}

/** Sends a letter, or sets its timer for another attempt. A crash just after sending can send it twice, never not at all. */
export async function sendLetter(deps: Deps, item: Item<OwedLetter>): Promise<void> {
  const { version = 0 } = item;
  if ((item.expiresAt ?? 0) <= deps.now()) return deps.table.delete(item);
  // The queue may hand one letter to two workers at once, and only the one that moves its timer sends it.
  if (!(await revise(deps.table, item, { dueAt: deps.now() + TAKEN_FOR }))) return;
  await revise(deps.table, { ...item, version: version + 1 }, await attempt(deps, item));
}
