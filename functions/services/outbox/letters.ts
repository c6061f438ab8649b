import type { Notification } from '../../../shared/notifications/notification.ts';
import { DAY, HOUR, WEEK } from '../../../shared/time/duration.ts';
import type { Instant } from '../../../shared/time/instant.ts';
import { nextLocalHour } from '../../../shared/time/zones.ts';
import type { Key } from '../../adapters/table/item.ts';
import type { Account } from '../accounts/account.ts';
import type { Deps } from '../platform/deps.ts';
import { derivedId } from '../platform/ids.ts';
import type { Quota } from '../platform/quota.ts';
import { queueIfDue } from '../platform/timers.ts';

export const LETTER = 'letter';
const DIGEST_HOUR = 7;

export const MAIL_QUOTAS = {
  /** Mails that someone else can cause an address to get. */
  unasked: { name: 'unasked', count: 3, per: DAY, detail: 'This address has had enough mail for now.' },
  stranger: { name: 'stranger', count: 5, per: WEEK, detail: 'This address has had enough mail for now.' },
  requests: { name: 'mail-requests', count: 20, per: DAY, detail: 'You have asked for too many mails today.' },
  rosters: { name: 'roster-mails', count: 1000, per: DAY, detail: 'You have invited too many addresses today.' },
  answers: { name: 'answers', count: 30, per: HOUR, detail: 'Too many answers.' },
  /** For one turn of a game. It ends an exchange with a machine that does not say that it is one. */
  exchanges: { name: 'exchanges', count: 10, per: 60 * DAY, detail: 'Too many answers.' },
} as const satisfies Record<string, Quota>;

export type Invited = { readonly game: string } | { readonly league: string; readonly ref: string };

/** A mail that is owed. It is written out only when it is sent, from the state at that time. */
export type Letter =
  | { readonly kind: 'notice'; readonly player: string; readonly notification: Notification }
  | {
      readonly kind: 'answer';
      readonly player: string;
      readonly game?: string;
      readonly text: string;
      readonly help?: boolean;
    }
  | { readonly kind: 'digest'; readonly player: string; readonly after: number }
  | { readonly kind: 'confirm' | 'sign_in'; readonly player: string; readonly address: string }
  | { readonly kind: 'invitation'; readonly by: string; readonly address: string; readonly to: Invited };

export interface OwedLetter {
  readonly id: string;
  /** Null once it has been sent, unless a link in it refers back here. */
  readonly letter: Letter | null;
  readonly failures: number;
  /** Whether its link has signed someone in. */
  readonly used?: true;
}

/** How long a letter is remembered, and so how long its link holds. */
const KEPT_FOR: Readonly<Record<Letter['kind'], number>> = {
  notice: WEEK,
  answer: WEEK,
  digest: WEEK,
  confirm: WEEK,
  sign_in: HOUR,
  invitation: 60 * DAY,
};

export function letterKey(id: string): Key {
  return { pk: `${LETTER}#${id}`, sk: LETTER };
}

/** Stores a letter and queues it, unless one with this id has been stored before. */
export async function oweLetter(deps: Deps, id: string, letter: Letter, dueAt: Instant = deps.now()): Promise<void> {
  if (!deps.settings.mailDomain) return;
  const item = {
    ...letterKey(id),
    value: { id, letter, failures: 0 } satisfies OwedLetter,
    version: 1,
    dueAt,
    expiresAt: dueAt + KEPT_FOR[letter.kind],
  };
  if (await deps.table.create(item)) await queueIfDue(deps, item);
}

/** What is too small or too frequent for a mail of its own. */
const UNMAILED =
  /^(game\.(started|orders_stopped|chat|time_added|draw_declined)|league\.(joined|left|result|round_started)|webhook\.ping)$/;

export function isMailed({ type }: Notification): boolean {
  return !UNMAILED.test(type);
}

export async function mailNotice(
  deps: Deps,
  account: Account,
  { id, seq, ...notification }: Notification & { id: string; seq: number },
): Promise<void> {
  const { handle: player, email, mail, timeZone } = account;
  if (!email?.confirmed || mail === 'none' || !isMailed(notification)) return;
  if (mail === 'immediate') return oweLetter(deps, derivedId(id), { kind: 'notice', player, notification });
  const dueAt = nextLocalHour(DIGEST_HOUR, timeZone, deps.now());
  return oweLetter(deps, derivedId('digest', player, dueAt), { kind: 'digest', player, after: seq - 1 }, dueAt);
}
