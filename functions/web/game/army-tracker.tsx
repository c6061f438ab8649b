import type { VNode } from 'preact';
import { sidePhrase } from '../../../shared/game/phrases.ts';
import type { Scene } from '../../../shared/game/replay.ts';
import { countInArmy, RANKS, SIDES, type Side } from '../../../shared/rules/index.ts';
import { RankName } from '../board/rank-name.tsx';
import { useWords } from '../state/words.ts';
import { Table } from '../ui/layout.tsx';
import type { View } from './view.ts';

function Army({ view, scene, side }: { view: View; scene: Scene; side: Side }): VNode {
  const { t, say } = useWords();
  const rows = RANKS.filter((rank) => countInArmy(view.variant, rank) > 0).map((rank) => {
    const count = (pieces: readonly { side: Side; rank: string | null }[]): number =>
      pieces.filter((piece) => piece.side === side && piece.rank === rank).length;
    const [fallen, known] = [count(scene.fallen), count(scene.pieces)];
    const counts = [fallen, known, countInArmy(view.variant, rank) - fallen - known];
    return [<RankName key={rank} side={side} rank={rank} />, ...counts.map((each) => each || '–')];
  });
  const name = say(sidePhrase(side));
  return (
    <Table
      label={name}
      headings={[name, t('play.army_fallen'), t('play.army_known'), t('play.army_hidden')]}
      rows={rows}
    />
  );
}

/** For each enemy rank, how many have fallen, are known and are still hidden. A spectator gets both armies. */
export function ArmyTracker({ view, scene }: { view: View; scene: Scene }): VNode {
  return (
    <div class="tracker">
      {SIDES.filter((side) => side !== view.you).map((side) => (
        <Army key={side} view={view} scene={scene} side={side} />
      ))}
    </div>
  );
}
