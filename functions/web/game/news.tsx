import type { VNode } from 'preact';
import { movePhrase } from '../../../shared/game/phrases.ts';
import type { Scene } from '../../../shared/game/replay.ts';
import type { Side } from '../../../shared/rules/index.ts';
import { useWords } from '../state/words.ts';

/** The last move in words, after the one before it if that was a battle, which a quick answer would otherwise hide. */
export function News({
  scene,
  before,
  you,
  isPast,
}: {
  scene: Scene;
  before: Scene | undefined;
  you: Side | null;
  isPast: boolean;
}): VNode {
  const { t, say } = useWords();
  const moves = [!isPast && before?.lastMove?.battle && before.lastMove, scene.lastMove].flatMap((move) => move || []);
  return (
    <p class="news" role="status">
      {isPast && <b>{t('play.after_move', { ply: scene.ply })} </b>}
      {moves.map((move) => (
        <span key={move.ply} class={move.battle ? 'fought' : undefined}>
          {say(movePhrase(move, you))}{' '}
        </span>
      ))}
      {moves.length === 0 && t('play.no_move')}
    </p>
  );
}
