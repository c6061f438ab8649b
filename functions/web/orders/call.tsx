import type { VNode } from 'preact';
import { ordersPhrase } from '../../../shared/orders/phrases.ts';
import { type Phrase, phrase } from '../../../shared/words/phrase.ts';
import type { Summary } from '../game/view.ts';
import { useWords } from '../state/words.ts';
import type { FiledOrders } from './filed.ts';

/** What the player's orders have to say about this turn of theirs. */
export function callOf({ you, turn, ply }: Summary, orders: FiledOrders | undefined): Phrase | null {
  if (!orders || !you || turn !== you) return null;
  const { waiting, due, stopped, stoppedAfterPly } = orders;
  if (waiting) return ordersPhrase('draw_offered');
  if (due) return phrase('plan.due', { move: due });
  return (stoppedAfterPly ?? -2) >= ply - 1 ? ordersPhrase(stopped) : null;
}

export function OrdersCall({ view, orders }: { view: Summary; orders: FiledOrders | undefined }): VNode | null {
  const { say } = useWords();
  const call = callOf(view, orders);
  return (
    call && (
      <p class="note" role="status">
        {say(call)}
      </p>
    )
  );
}
