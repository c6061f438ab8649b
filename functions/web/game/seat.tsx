import type { VNode } from 'preact';
import { sidePhrase } from '../../../shared/game/phrases.ts';
import { RANKS, type Side } from '../../../shared/rules/index.ts';
import { Token } from '../board/token.tsx';
import { api, at, call } from '../state/api.ts';
import { useData } from '../state/cache.ts';
import { useWords } from '../state/words.ts';
import { PlayerLink } from '../ui/layout.tsx';
import { lengthOf, roughly, TimeLeft, useNow } from '../ui/time.tsx';
import type { View } from './view.ts';

function Clock({ view, side }: { view: View; side: Side }): VNode | null {
  const { t, say, when } = useWords();
  const now = useNow();
  const clock = view.clocks.find((each) => each.side === side);
  if (!clock || view.result || view.status === 'open') return null;
  const leave = clock.leave.find(({ from, until }) => Date.parse(from) <= now && now < Date.parse(until));
  const running = clock.deadline ? <TimeLeft deadline={clock.deadline} /> : say(roughly(lengthOf(clock.left).span));
  return (
    <span class="clock">
      {leave && clock.deadline !== view.cutoff ? t('play.on_leave', { end: when(leave.until) }) : running}
    </span>
  );
}

function Fallen({ side, fallen }: { side: Side; fallen: View['fallen'] }): VNode {
  const { t } = useWords();
  const pieces = RANKS.map((rank) => ({
    rank,
    count: fallen.filter((piece) => piece.side === side && piece.rank === rank).length,
  })).filter(({ count }) => count > 0);
  return (
    <span
      class="fallen"
      role="img"
      aria-label={pieces.length > 0 ? t('play.fallen', { pieces }) : t('play.none_fallen')}
    >
      {pieces.map(({ rank, count }) => (
        <span key={rank}>
          <Token side={side} rank={rank} />
          {count > 1 && `×${count}`}
        </span>
      ))}
    </span>
  );
}

/** One side's player and clock, and with `fallen` its losses at that moment. */
export function Seat({ view, side, fallen }: { view: View; side: Side; fallen?: View['fallen'] }): VNode {
  const { t, say } = useWords();
  const { id, seats, invited, imported, status } = view;
  const { player, bot } = seats.find((seat) => seat.side === side) ?? {};
  const named = useData(['game', id, 'players', status], () => call(api.GET('/v1/games/{id}/players', at(id))), {
    changes: 'fixed',
  });
  const nobody = imported ? say(sidePhrase(side)) : (invited ?? t('play.open_seat'));
  return (
    <div class={view.waitingFor.includes(side) ? 'seat acting' : 'seat'}>
      <span role="img" aria-label={say(sidePhrase(side))}>
        <Token side={side} rank={null} />
      </span>
      <span class="name">
        <b>{player ? <PlayerLink handle={player} bot={bot} /> : nobody}</b>{' '}
        {named.data?.items.find((each) => each.side === side)?.name}
      </span>
      <Clock view={view} side={side} />
      {fallen && <Fallen side={side} fallen={fallen} />}
    </div>
  );
}
