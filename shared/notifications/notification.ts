import type { Channel } from '../chat/chat.ts';
import type { Result } from '../game/result.ts';
import type { ShownMove } from '../game/shown.ts';
import type { Side, Wing } from '../rules/index.ts';

export const NOTIFICATION_TYPES = [
  'game.invited',
  'game.joined',
  'game.started',
  'game.turn',
  'game.orders_stopped',
  'game.reminder',
  'game.claimable',
  'game.time_added',
  'game.draw_offered',
  'game.draw_declined',
  'game.handed_over',
  'game.chat',
  'game.finished',
  'league.invited',
  'league.joined',
  'league.left',
  'league.round_started',
  'league.bye',
  'league.result',
  'league.round_finished',
  'league.referred',
  'league.dispute',
  'league.ruling',
  'league.announcement',
  'league.completed',
  'league.closed',
  'league.changed',
  'league.cancelled',
  'league.not_started',
  'club.invited',
  'club.asked',
  'club.ruling',
  'club.announcement',
  'club.dispute',
  'ladder.challenged',
  'ladder.result',
  'ladder.removed',
  'ladder.closed',
  'report.closed',
  'mail.stopped',
  'webhook.disabled',
  'webhook.ping',
] as const;
export type NotificationType = (typeof NOTIFICATION_TYPES)[number];

/** What a notification says. What it says of a game comes from its recipient's view. */
export interface Details {
  readonly game?: string;
  readonly variant?: string;
  readonly side?: Side | null;
  readonly opponent?: string | null;
  /** In Allies: the wings that the recipient plays, and who else is at the table. */
  readonly wings?: readonly Wing[];
  readonly partner?: string | null;
  readonly opponents?: readonly string[];
  readonly channel?: Channel;
  /** Who has been handed a wing. */
  readonly heir?: string;
  readonly ply?: number;
  readonly deadline?: string | null;
  readonly lastMove?: ShownMove | null;
  readonly result?: Result | null;
  readonly league?: string;
  readonly leagueName?: string;
  /** The names of a league's settings. */
  readonly changed?: readonly string[];
  readonly club?: string;
  readonly clubName?: string;
  readonly ladder?: string;
  readonly ladderName?: string;
  /** The recipient's, on a ladder. */
  readonly place?: number;
  readonly round?: number;
  readonly ruling?: string;
  /** The player who did it. */
  readonly by?: string;
  readonly text?: string;
  /** The `seq` of a line of chat. */
  readonly message?: number;
  readonly webhook?: string;
  readonly reason?: string;
  /** Where a person can see it. */
  readonly url?: string;
}

/** The body of a webhook. */
export interface Notification {
  readonly type: NotificationType;
  readonly timestamp: string;
  readonly data: Details & { readonly player: string };
}

export interface Filter {
  /** Types, or families such as `game.*`. Null lets all through. */
  readonly events: readonly string[] | null;
  readonly game?: string;
  /** It lets through the league's games too. */
  readonly league?: string;
}

export function passes({ events, game, league }: Filter, { type, data }: Notification): boolean {
  const isWanted = !events || events.some((wanted) => wanted === type || wanted === type.replace(/\..*/, '.*'));
  return isWanted && (!game || data.game === game) && (!league || data.league === league);
}
