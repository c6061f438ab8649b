import { keepPreviousData } from '@tanstack/preact-query';
import type { Schemas } from '../../../shared/client/index.ts';
import type { Moves } from '../../../shared/orders/orders.ts';
import type { Arrow } from '../board/arrows.tsx';
import type { View } from '../game/view.ts';
import { api, at, call } from '../state/api.ts';
import { type Loading, useData } from '../state/cache.ts';
import { linesOf } from './draft.ts';

export type FiledOrders = Schemas['Orders'];

/** They are loaded again with every event of the game, since any may play or stop them. */
export function useOrders({ id, seq, you, result }: Pick<View, 'id' | 'seq' | 'you' | 'result'>): Loading<FiledOrders> {
  const enabled = you !== null && !result;
  return useData(['game', id, 'orders', seq], () => call(api.GET('/v1/games/{id}/orders', at(id))), {
    enabled,
    placeholderData: enabled ? keepPreviousData : undefined,
    gcTime: 0,
  });
}

/** What has not been played yet, as orders that could be given now. */
export function standingMoves({ due, standing }: FiledOrders): Moves {
  return due ? { ...standing, plan: [due, ...standing.plan] } : standing;
}

export function arrowsOf({ plan, replies, guards }: Moves): Arrow[] {
  return [
    ...plan.map((move): Arrow => ({ move, kind: 'plan' })),
    ...linesOf(replies)
      .flat()
      .flatMap((reply): Arrow[] => [
        { move: reply.if, kind: 'enemy' },
        { move: reply.play, kind: 'reply' },
      ]),
    ...guards.map(({ piece, play }): Arrow => ({ move: play, kind: 'guard', ring: piece })),
  ];
}

export function standingArrows(orders: FiledOrders | undefined): Arrow[] {
  return orders ? arrowsOf(standingMoves(orders)) : [];
}
