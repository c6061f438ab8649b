import { CHANNELS, type Channel, type Chat, type ChatEvent, evolveChat } from '../../../shared/chat/chat.ts';
import { isRefused, type Refused, refuse } from '../../../shared/refusals/index.ts';
import { type ArmyTerms, hasWings, type Side } from '../../../shared/rules/index.ts';
import { phrase } from '../../../shared/words/phrase.ts';
import type { FetchedGame } from '../games/game-log.ts';
import { seatedView } from '../games/reading.ts';
import { jsonLog } from '../platform/logs/json-log.ts';

export const CHAT_LOG = jsonLog<Chat, ChatEvent>('chat', 1, evolveChat);

/** The partners' chat is a log of its own, so that the table's numbers do not show that they talk. */
export function chatId(game: string, side: Side, channel: Channel): string {
  return channel === 'partners' ? `${game}.${side}` : game;
}

export function chatIn(id: string): { game: string; channel?: 'partners' } {
  const [game = '', side] = id.split('.');
  return side ? { game, channel: 'partners' } : { game };
}

export function channelsOf(terms: ArmyTerms): readonly Channel[] {
  return hasWings(terms) ? CHANNELS : ['table'];
}

/** The id of a chat that a player may be in, and the others who are. */
export function openChat(
  fetched: FetchedGame,
  player: string,
  channel: Channel = 'table',
): { id: string; others: string[]; club?: string } | Refused {
  const view = seatedView(fetched, player);
  if (isRefused(view)) return view;
  if (!channelsOf(view).includes(channel)) return refuse('invalid_request', phrase('chat.no_partners'));
  const seats = view.seats.filter(({ side }) => channel === 'table' || side === view.you);
  const others = seats.flatMap((seat) => seat.formerPlayer ?? seat.player ?? []).filter((other) => other !== player);
  return { id: chatId(view.id, view.you, channel), others: [...new Set(others)], club: view.club };
}
