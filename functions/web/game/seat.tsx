import type { VNode } from 'preact';
import type { Schemas } from '../../../shared/client/index.ts';
import { RANKS, type Side } from '../../../shared/rules/index.ts';
import { capital, length } from '../../../shared/text/words.ts';
import { PlayerLink } from '../ui/layout.tsx';
import { timeLeft, when } from '../ui/times.ts';
import { Token } from './board.tsx';

/** One side's player, clock and losses. */
export function Seat({ view, side }: { view: Schemas['View']; side: Side }): VNode {
  const player = view.seats.find((seat) => seat.side === side)?.player;
  const clock = view.clocks.find((each) => each.side === side);
  const leave = clock?.leave.find(
    ({ from, until }) => Date.parse(from) <= Date.now() && Date.now() < Date.parse(until),
  );
  const fallen = RANKS.map((rank) => ({
    rank,
    count: view.fallen.filter((piece) => piece.side === side && piece.rank === rank).length,
  })).filter(({ count }) => count > 0);
  return (
    <div class={view.waitingFor.includes(side) ? 'seat acting' : 'seat'}>
      <Token side={side} rank={null} />
      <b>
        {player ? <PlayerLink handle={player} /> : (view.invited ?? (view.imported ? 'Imported' : 'Open seat'))}{' '}
        <small>{capital(side)}</small>
      </b>
      {!view.result && (
        <span class="clock">
          {leave && clock?.deadline !== view.cutoff
            ? `On leave until ${when(leave.until)}`
            : clock?.deadline
              ? timeLeft(clock.deadline)
              : length(clock?.left)}
        </span>
      )}
      {fallen.length > 0 && (
        <span class="fallen">
          Fallen:
          {fallen.map(({ rank, count }) => (
            <span key={rank} role="img" aria-label={`${count} ${rank}`}>
              <Token side={side} rank={rank} />
              {count > 1 && `×${count}`}
            </span>
          ))}
        </span>
      )}
    </div>
  );
}
