import type { Stop } from '../../../shared/mail/stops.ts';
import { DAY, HOUR, WEEK } from '../../../shared/time/duration.ts';
import type { Account } from '../accounts/account.ts';
import type { Deps } from '../platform/deps.ts';
import { type Quota, spend } from '../platform/quota.ts';
import type { Letter } from './letters.ts';

const detail = 'This address has had enough mail for now.';

export const MAIL_QUOTAS = {
  /** Mails to a player that are caused by people whom they have not accepted, and one such person's share. */
  unasked: { name: 'unasked', count: 3, per: DAY, detail },
  share: { name: 'share', count: 1, per: DAY, detail },
  /** Mails to an address that nobody has confirmed, and those of them that ask for that. */
  stranger: { name: 'stranger', count: 5, per: WEEK, detail },
  confirmations: { name: 'confirmations', count: 5, per: WEEK, detail },
  /** One account's share of those, and what is let through when others have used them up. */
  ownConfirmations: { name: 'own-confirmations', count: 3, per: WEEK, detail },
  laterConfirmations: { name: 'later-confirmations', count: 1, per: DAY, detail },
  /** All that goes to an address where mail is stopped: without it, nobody could confirm that address again. */
  stoppedConfirmations: { name: 'stopped-confirmations', count: 1, per: WEEK, detail },
  signIns: { name: 'sign-ins', count: 3, per: DAY, detail },
  laterSignIns: { name: 'later-sign-ins', count: 1, per: HOUR, detail },
  requests: { name: 'mail-requests', count: 20, per: DAY, detail: 'You have asked for too many mails today.' },
  rosters: { name: 'roster-mails', count: 1000, per: DAY, detail: 'You have invited too many addresses today.' },
  answers: { name: 'answers', count: 30, per: HOUR, detail },
  /** For one turn of a game. It ends an exchange with a machine that does not say that it is one. */
  exchanges: { name: 'exchanges', count: 10, per: 60 * DAY, detail },
} as const satisfies Record<string, Quota>;

interface Recipient {
  readonly digest: string;
  /** The account that has confirmed the address. */
  readonly owner: Account | null;
  readonly stop: Stop | undefined;
}

/**
 * The one gate on whether a mail goes out, by who caused it and whether its recipient has accepted them. It counts the
 * letter against every limit that applies, once however often it is tried.
 */
export async function mayMail(
  deps: Deps,
  id: string,
  letter: Letter,
  { digest, owner, stop }: Recipient,
): Promise<boolean> {
  const fits = async (quota: Quota, subject = digest): Promise<boolean> => !(await spend(deps, quota, subject, id));
  const fitsUnasked = async (sender: string): Promise<boolean> =>
    !owner?.blocked.includes(sender) &&
    (await fits(MAIL_QUOTAS.share, `${digest} ${sender}`)) &&
    fits(MAIL_QUOTAS.unasked);
  if (stop) return letter.kind === 'confirm' && !owner && fits(MAIL_QUOTAS.stoppedConfirmations);
  switch (letter.kind) {
    case 'notice':
      return !letter.unaskedBy || fitsUnasked(letter.unaskedBy);
    case 'invitation':
      if ('league' in letter.to && !(await fits(MAIL_QUOTAS.rosters, letter.by))) return false;
      return owner ? owner.mail !== 'none' && fitsUnasked(letter.by) : fits(MAIL_QUOTAS.stranger);
    case 'confirm':
      if (owner) return fitsUnasked(letter.player);
      if (!(await fits(MAIL_QUOTAS.ownConfirmations, `${digest} ${letter.player}`))) return false;
      // It leaves less room for invitations, but invitations cannot keep it out.
      await fits(MAIL_QUOTAS.stranger);
      return (await fits(MAIL_QUOTAS.confirmations)) || fits(MAIL_QUOTAS.laterConfirmations);
    case 'sign_in': {
      // Anyone may ask for one. Since a link holds for an hour, and using one starts the count again, its owner always
      // either has one that works or can get one.
      const subject = `${digest} ${owner?.signInsByMail ?? 0}`;
      return (await fits(MAIL_QUOTAS.signIns, subject)) || fits(MAIL_QUOTAS.laterSignIns, subject);
    }
    case 'answer':
      return fits(MAIL_QUOTAS.answers, letter.player);
    case 'address_change':
    case 'digest':
      return true;
  }
}
