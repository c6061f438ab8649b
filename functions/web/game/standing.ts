import { statusPhrase } from '../../../shared/game/phrases.ts';
import { type Phrase, phrase } from '../../../shared/words/phrase.ts';
import type { Summary } from './view.ts';

export type Need = 'invitation' | 'draw' | 'claim' | 'turn';

/** What a game in the player's own list needs of them; null if it waits for someone else. */
export function needOf(
  { result, you, drawOffer, waitingFor, turn, timeout, deadline }: Summary,
  now: number,
): Need | null {
  if (result) return null;
  if (!you) return 'invitation';
  if (drawOffer && drawOffer !== you) return 'draw';
  if (waitingFor.includes(you)) return 'turn';
  return timeout === 'claim' && turn && deadline && Date.parse(deadline) < now ? 'claim' : null;
}

/** The one who is not the viewer, or is invited to be. */
export function opponentOf({ seats, you, invited }: Summary): string | null {
  return seats.find(({ side, player }) => player && side !== you)?.player ?? invited;
}

/** How a game stands, said to its viewer. */
export function headline(game: Summary): Phrase {
  const { result, you, status, invited } = game;
  if (status === 'open' && you && invited) return phrase('play.awaits_answer', { player: invited });
  if (!result?.winner || !you) return statusPhrase(game);
  return phrase(result.winner === you ? 'play.you_won' : 'play.you_lost');
}
