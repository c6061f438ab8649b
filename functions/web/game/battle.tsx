import type { VNode } from 'preact';
import type { ShownMove } from '../../../shared/game/shown.ts';
import { squaresOf } from '../../../shared/orders/orders.ts';
import { opposite, type Rank, type Side } from '../../../shared/rules/index.ts';
import { placeOf } from '../board/places.ts';
import { Token } from '../board/token.tsx';
import { useWords } from '../state/words.ts';

/** Both fighters face up, in the half of the board where it hides nothing of the battle. The news has it in words. */
export function Battle({ move: { side, move, battle }, near }: { move: ShownMove; near: Side }): VNode | null {
  const { say } = useWords();
  if (!battle) return null;
  const fighter = (owner: Side, rank: Rank): VNode => (
    <div class={battle.winner === owner ? 'won' : 'fell'}>
      <Token side={owner} rank={rank} />
      {say({ rank })}
    </div>
  );
  return (
    <div class={placeOf(squaresOf(move).to, near).y < 5 ? 'battle low' : 'battle'} aria-hidden="true">
      {fighter(side, battle.attacker)}
      <b>→</b>
      {fighter(opposite(side), battle.defender)}
    </div>
  );
}
