import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Schemas } from '../../../shared/client/index.ts';
import { all, api } from '../api.ts';
import { useTheme } from '../session.ts';
import { useLoad } from '../ui/load.tsx';

type Move = Schemas['PlayedMove'];

/** The game's moves so far. Only the events that are new are fetched. */
export function useMoves({ id, ply }: Schemas['View']): readonly Move[] {
  const events = useRef<Schemas['GameEvent'][]>([]);
  const moves = useLoad(async () => {
    const known = events.current;
    const news = await all((cursor) =>
      api.GET('/v1/games/{id}/events', { params: { path: { id }, query: { after: known.length, cursor } } }),
    );
    events.current = [...known, ...news];
    return events.current.flatMap(({ ply: number, side, move, battle = null }) =>
      number && side && move ? [{ ply: number, side, move, battle }] : [],
    );
  }, ply);
  return moves.data?.slice(0, ply) ?? [];
}

export function History({
  moves,
  shown,
  show,
}: {
  moves: readonly Move[];
  shown: number;
  show(ply: number): void;
}): VNode {
  const { ranks } = useTheme();
  const steps = { First: 0, Back: shown - 1, Forward: shown + 1, Latest: moves.length };
  return (
    <>
      <div class="row">
        {Object.entries(steps).map(([name, ply]) => (
          <button
            key={name}
            type="button"
            disabled={ply === shown || ply < 0 || ply > moves.length}
            onClick={() => show(ply)}
          >
            {name}
          </button>
        ))}
      </div>
      <div class="log">
        <ol class="moves">
          {moves.map(({ ply, move, battle }) => (
            <li key={ply}>
              <button type="button" tabIndex={-1} aria-pressed={ply === shown} onClick={() => show(ply)}>
                <small>{ply}</small> {battle ? move.replace('-', '×') : move}{' '}
                {battle && (
                  <small>
                    {ranks[battle.attacker].symbol} v {ranks[battle.defender].symbol}
                  </small>
                )}
              </button>
            </li>
          ))}
        </ol>
      </div>
    </>
  );
}
