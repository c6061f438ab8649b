import type { Chat, ChatEvent } from '../../../shared/chat/chat.ts';
import { hearersOf } from '../../../shared/chat/chat.ts';
import type { GameEvent } from '../../../shared/game/events.ts';
import { partiesTo } from '../../../shared/game/players.ts';
import type { Game } from '../../../shared/game/state.ts';
import type { LeagueEvent } from '../../../shared/league/events.ts';
import type { League } from '../../../shared/league/state.ts';
import type { Leave, LeaveEvent } from '../../../shared/leave/leave.ts';
import { isRefused } from '../../../shared/refusals/index.ts';
import { chatIn } from '../chat/chat-log.ts';
import { newlyPassedOver } from '../games/list-rows.ts';
import { findLeague } from '../leagues/league-log.ts';
import { playersNamed } from '../leagues/reaction.ts';
import type { Deps } from '../platform/deps.ts';
import type { News } from '../platform/logs/log.ts';
import { privateTo, type Signal } from '../platform/signals.ts';
import { readPresence } from './presence.ts';

// Who hears of each log's news.

export function gameSignals({ id, state: game, events }: News<Game, GameEvent>): Signal[] {
  const players = partiesTo(game);
  const frame = { type: 'game', id } as const;
  const signal = {
    frame,
    players,
    watched: { kind: 'game', id, isPublic: game.terms.visibility === 'public' },
  } as const;
  const passedOver = newlyPassedOver(game, events);
  return passedOver.length > 0 ? [signal, { frame, players: passedOver }] : [signal];
}

export function chatSignals({ id, events }: News<Chat, ChatEvent>): Signal[] {
  return events.map((event) =>
    privateTo(event.type === 'said' ? [event.from, ...hearersOf(event)] : [event.player], 'chat', chatIn(id).game),
  );
}

export function leaveSignals({ id, events }: News<Leave, LeaveEvent>): Signal[] {
  return events.some(({ type }) => type !== 'fenced') ? [{ frame: { type: 'leave', id }, players: [id] }] : [];
}

function leagueSignal({ id, organizers, entrants, invitations }: League, others: readonly string[] = []): Signal {
  const players = new Set([
    ...organizers,
    ...[...entrants, ...invitations].flatMap(({ player }) => player ?? []),
    ...others,
  ]);
  return { frame: { type: 'league', id }, players: [...players], watched: { kind: 'league', id, isPublic: true } };
}

export function leagueSignals({ state, events }: News<League, LeagueEvent>): Signal[] {
  return [leagueSignal(state, events.flatMap(playersNamed))];
}

/** A result changes its league's table without a commit there. The league is large, so it is read only if anyone listens. */
export async function announceResult(deps: Deps, game: Game): Promise<void> {
  const league = game.league && (await readPresence(deps)) && (await findLeague(deps, game.league.id));
  if (league && !isRefused(league)) await deps.announce([leagueSignal(league)]);
}
