import { type Phrase, phrase } from '../words/phrase.ts';
import { STOP_REASONS } from './orders.ts';

export function stopPhrase(reason: string | null | undefined): Phrase | null {
  const stop = STOP_REASONS.find((each) => each === reason);
  return stop ? phrase(`stop.${stop}`) : null;
}

/** Why orders leave a turn to their author. */
export function ordersPhrase(reason: string | null | undefined): Phrase | null {
  if (reason === 'draw_offered') return phrase('news.orders_wait');
  const why = stopPhrase(reason);
  return why && phrase('news.orders_ended', { why });
}
