import { levelOf } from '../../../shared/computer/levels.ts';
import type { GameEvent } from '../../../shared/game/events.ts';
import { opponentIn } from '../../../shared/game/shown.ts';
import { awaitedPlayer, type Game, sideOf } from '../../../shared/game/state.ts';
import { viewOf } from '../../../shared/game/view.ts';
import type { Details, NotificationType } from '../../../shared/notifications/notification.ts';
import { opposite, SIDES, type Side } from '../../../shared/rules/index.ts';
import type { Instant, Logged } from '../../../shared/time/instant.ts';
import { notify, type Sender } from '../outbox/notify.ts';
import type { Deps } from '../platform/deps.ts';

interface Occasion {
  /** What tells this notification from the game's others of the same type. */
  readonly cause: string | number;
  readonly at: Instant;
  readonly more?: Details;
  readonly sender?: Sender;
}

/** Tells a player something about a game, once, from their own view of it. */
export async function tell(
  deps: Deps,
  game: Game,
  player: string | null,
  type: NotificationType,
  { cause, at, more, sender }: Occasion,
): Promise<void> {
  if (!player || levelOf(player)) return;
  const view = viewOf(game, player);
  const details: Details = {
    game: view.id,
    variant: view.variant,
    side: view.you,
    opponent: opponentIn(view, player),
    ply: view.ply,
    deadline: view.you ? (view.clocks.find(({ side }) => side === view.you)?.deadline ?? null) : view.deadline,
    lastMove: view.lastMove,
    result: view.result,
    league: view.league?.id,
    url: `${deps.settings.publicUrl}/games/${view.id}`,
    ...more,
  };
  // An invitation to an address has a letter of its own.
  const unmailed = type === 'game.invited' && player === game.addressee;
  await notify(deps, player, { type, cause: `${game.id} ${cause}`, at, details, sender, unmailed });
}

/** Who is owed what for an event. Nobody is called to do what the game has already gone past. */
function noticesOf(game: Game, event: GameEvent): [NotificationType, string | null][] {
  const to = (type: NotificationType, sides: readonly Side[]): [NotificationType, string | null][] =>
    sides.map((side) => [type, game.seats[side].player]);
  switch (event.type) {
    case 'created':
      if (game.finished) return [];
      return event.invitation ? [['game.invited', awaitedPlayer(game)]] : to('game.joined', SIDES);
    case 'joined':
      return to('game.joined', game.finished ? [] : [opposite(event.side)]);
    case 'started':
      return to('game.started', SIDES);
    case 'draw_offered':
      return to('game.draw_offered', game.drawOffer === event.side ? [opposite(event.side)] : []);
    case 'draw_declined':
      return to('game.draw_declined', [opposite(event.side)]);
    case 'time_added':
      return to('game.time_added', [event.side]);
    case 'postponed':
      return to('game.time_added', event.side ? [event.side] : []);
    case 'finished':
      return [...to('game.finished', SIDES), ['game.finished', awaitedPlayer(game)]];
    default:
      return [];
  }
}

/** An invitation and its end come unasked, but for a rematch. A gift of time comes at the opponent's will. */
function senderOf(game: Game, event: GameEvent, recipient: string | null): Sender | undefined {
  const handle = SIDES.map((side) => game.seats[side].player).find((player) => player && player !== recipient);
  if (!handle) return undefined;
  if (event.type === 'created' && event.invitation) return { handle, accepted: event.rematchOf !== undefined };
  if (event.type === 'time_added' && event.order === undefined) return { handle, accepted: true };
  return sideOf(game, recipient) ? undefined : { handle, accepted: false };
}

export async function tellNews(deps: Deps, game: Game, events: readonly Logged<GameEvent>[]): Promise<void> {
  for (const event of events) {
    for (const [type, player] of noticesOf(game, event)) {
      await tell(deps, game, player, type, { cause: event.seq, at: event.at, sender: senderOf(game, event, player) });
    }
  }
}
