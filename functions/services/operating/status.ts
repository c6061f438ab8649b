import { SHARDS } from '#adapters/table/schema.ts';
import { DAY, HOUR, lengthInWords, MINUTE, SECOND } from '#shared/time/duration.ts';
import { formatInstant, type Instant } from '#shared/time/instant.ts';
import { returnAfter, SHORTEST_OUTAGE } from '#shared/time/outage.ts';
import { operatorReports } from '../moderation/reading.ts';
import { DELIVERY } from '../outbox/deliveries.ts';
import { PUSH } from '../outbox/push.ts';
import type { Deps } from '../platform/deps.ts';
import { uptimeOf } from '../platform/outages.ts';
import { first } from '../platform/paging.ts';
import { causeInWords, isFailing, noteFailure, noteRecovery, troubleWith } from '../platform/troubles.ts';
import { writeFault } from '../platform/writable.ts';
import { lastBackup } from './backup.ts';

// How the service is, for its operator: in words for `fieldpost status` and the contact's mail, and in figures.

export interface Finding {
  readonly topic: 'storage' | 'disk' | 'work' | 'mail_out' | 'mail_in' | 'deliveries' | 'backup' | 'clock' | 'reports';
  /** It needs the operator. */
  readonly isBad: boolean;
  readonly text: string;
  /** By their names in `/metrics`. */
  readonly figures?: Readonly<Record<string, number>>;
}

const WORK_LATE_AFTER = 10 * MINUTE;
/** The service notes that it is up every ten seconds, and on AWS every minute. */
const SILENT_AFTER = 3 * MINUTE;
/** An operator who asks is told sooner than the contact is mailed. */
const SILENT_WHEN_ASKED = 30 * SECOND;
const BACKUP_LATE_AFTER = 36 * HOUR;
/** A jump of the clock is worth a look for this long. */
const JUMP_SHOWN_FOR = HOUR;
const LEAST_ROOM = 500 * 2 ** 20;
const UNREACHED = 'The mail server cannot be reached or signed in to';

function ago(deps: Deps, time: Instant): string {
  return `${lengthInWords(Math.max(0, deps.now() - time))} ago`;
}

async function storage(deps: Deps): Promise<Finding> {
  const fault = await writeFault(deps);
  return {
    topic: 'storage',
    isBad: fault !== null,
    text: fault ? `Nothing can be stored, so nobody can move. ${fault}` : 'Writes succeed.',
  };
}

async function disk({ machine }: Deps): Promise<Finding | null> {
  if (!machine) return null;
  const { free, size } = await machine.disk();
  const isBad = free < Math.min(LEAST_ROOM, size / 5);
  const text = `${Math.round(free / 2 ** 20)} of ${Math.round(size / 2 ** 20)} MB are free.${isBad ? ' Make room before the disk is full.' : ''}`;
  return { topic: 'disk', isBad, text, figures: { disk_free_bytes: free, disk_size_bytes: size } };
}

async function work(deps: Deps, silentAfter: number): Promise<Finding> {
  const now = deps.now();
  const { upAt, outages } = await uptimeOf(deps.table);
  const oldest = await Promise.all(
    SHARDS.map(async (shard) => (await first(deps.table.due(shard, now)))?.dueAt ?? now),
  );
  // What fell due while the service was down is late only from its return, and some of that waits on purpose.
  const late = Math.max(
    0,
    ...oldest.map((dueAt) => now - ((returnAfter(outages, dueAt) ?? dueAt - SHORTEST_OUTAGE) + SHORTEST_OUTAGE)),
  );
  const finding = { topic: 'work', figures: { overdue_seconds: late / SECOND } } as const;
  if (upAt !== undefined && now - upAt > silentAfter)
    return {
      ...finding,
      isBad: true,
      text: `The service is not running, or cannot write. It was last up ${ago(deps, upAt)}.`,
    };
  const isBad = late > WORK_LATE_AFTER;
  return {
    ...finding,
    isBad,
    text: isBad ? `Some work is ${lengthInWords(late)} overdue. The log says why.` : 'Nothing is overdue.',
  };
}

async function mail(deps: Deps, topic: 'mail_out' | 'mail_in', otherwise: string): Promise<Finding> {
  const trouble = await troubleWith(deps, topic);
  if (!trouble) return { topic, isBad: false, text: otherwise };
  const { latest, cause } = trouble;
  if (!isFailing(trouble, deps.now()))
    return { topic, isBad: false, text: `${otherwise} It last failed ${ago(deps, latest.until)}.` };
  const text = `It has failed since ${formatInstant(latest.from)}. No mail is lost, and deadlines move for those who are called by mail. ${cause}`;
  return { topic, isBad: true, text };
}

function mailOut(deps: Deps): Promise<Finding> {
  const isOnlyFiled = deps.machine && !deps.machine.probeRelay;
  if (isOnlyFiled) return mail(deps, 'mail_out', 'No relay is set here, so mail is only written to the data folder.');
  return mail(deps, 'mail_out', deps.settings.mailDomain ? 'The relay takes our mail.' : 'Mail is off.');
}

function waysIn({ machine, settings }: Deps): string {
  if (!machine) return settings.mailDomain ? `SES receives the mail for ${settings.mailDomain}.` : 'Mail is off.';
  const ways = [
    settings.mailbox && `Replies are fetched by IMAP from ${settings.mailbox}.`,
    machine.inboxPort !== undefined &&
      `Replies are taken on port ${machine.inboxPort}, from a mail server that is not checked here.`,
  ];
  return ways.filter(Boolean).join(' ') || 'No mailbox or inbox port is set here, so nobody can play by mail.';
}

/** Receivers are the players' own, so their failures need no operator. */
async function deliveries(deps: Deps): Promise<Finding> {
  const kinds: string[] = [];
  for (const shard of SHARDS)
    for await (const { sk } of deps.table.due(shard, deps.now() + 2 * DAY)) kinds.push(sk.replace(/#.*/, ''));
  const [webhooks = 0, pushes = 0] = [DELIVERY, PUSH].map((wanted) => kinds.filter((kind) => kind === wanted).length);
  const text = `${webhooks} webhooks and ${pushes} pushes wait to be sent, or sent again. The log has the cause of each failure.`;
  return { topic: 'deliveries', isBad: false, text, figures: { webhooks_waiting: webhooks, pushes_waiting: pushes } };
}

async function backup(deps: Deps): Promise<Finding> {
  const [last, trouble] = await Promise.all([lastBackup(deps), troubleWith(deps, 'backup')]);
  const figures = last && { backup_age_seconds: (deps.now() - last.at) / SECOND };
  const made = last ? `The last was made ${ago(deps, last.at)}.` : 'None has been made, daily or by hand.';
  if (!deps.machine)
    return {
      topic: 'backup',
      isBad: false,
      text: 'AWS Backup makes one each day, and an alarm sounds if that fails.',
      figures,
    };
  if (trouble && !trouble.hasRecovered)
    return { topic: 'backup', isBad: true, text: `The daily backup fails. ${made} ${trouble.cause}`, figures };
  if (!last?.isDaily)
    return {
      topic: 'backup',
      isBad: false,
      text: deps.machine.hasDailyBackups ? made : `${made} Set FIELDPOST_BACKUP_DIR to have one made each day.`,
      figures,
    };
  return { topic: 'backup', isBad: deps.now() - last.at > BACKUP_LATE_AFTER, text: made, figures };
}

async function clock(deps: Deps): Promise<Finding> {
  const now = deps.now();
  const [trouble, { outages }] = await Promise.all([troubleWith(deps, 'clock'), uptimeOf(deps.table)]);
  if (trouble && !trouble.hasRecovered && now - trouble.latest.until < JUMP_SHOWN_FOR)
    return { topic: 'clock', isBad: true, text: trouble.cause };
  const ahead = outages.findLast(({ until }) => until > now);
  const note = ahead
    ? ` An outage holds deadlines until ${formatInstant(ahead.until)}; \`fieldpost outages\` lists it.`
    : '';
  return { topic: 'clock', isBad: false, text: `It is ${formatInstant(now)}.${note}` };
}

async function reports(deps: Deps): Promise<Finding> {
  const open = (await operatorReports(deps)).length;
  const text = open > 0 ? `Open reports: ${open}. \`fieldpost reports\` lists them.` : 'None is open.';
  return { topic: 'reports', isBad: open > 0, text, figures: { open_reports: open } };
}

/** All that can need the operator. It is cheap enough to ask often. */
export async function healthOf(deps: Deps, silentAfter = SILENT_AFTER): Promise<Finding[]> {
  const findings = await Promise.all([
    storage(deps),
    disk(deps),
    work(deps, silentAfter),
    mailOut(deps),
    mail(deps, 'mail_in', waysIn(deps)),
    backup(deps),
    clock(deps),
    reports(deps),
  ]);
  return findings.filter((finding) => finding !== null);
}

export async function statusOfService(deps: Deps): Promise<Finding[]> {
  return [...(await healthOf(deps, deps.machine ? SILENT_WHEN_ASKED : SILENT_AFTER)), await deliveries(deps)];
}

export const TOPIC_NAMES: Readonly<Record<Finding['topic'], string>> = {
  storage: 'Storage',
  disk: 'Disk',
  work: 'Work',
  mail_out: 'Mail out',
  mail_in: 'Mail in',
  deliveries: 'Webhooks and push',
  backup: 'Backup',
  clock: 'Clock',
  reports: 'Reports',
};

/** Tries the relay now, so that a failure is known before any mail has met it, and its end even if no mail waits. */
export async function probeRelay(deps: Deps): Promise<void> {
  await deps.machine?.probeRelay?.().then(
    async () => {
      const trouble = await troubleWith(deps, 'mail_out');
      // A relay that lets us in may still refuse our mail, which only a letter can find out.
      if (trouble?.cause.startsWith(UNREACHED)) await noteRecovery(deps, 'mail_out');
    },
    (error: unknown) => noteFailure(deps, 'mail_out', `${UNREACHED}: ${causeInWords(error)}`),
  );
}
