import type { VNode } from 'preact';
import type { Schemas } from '../../../shared/client/index.ts';
import { statusPhrase } from '../../../shared/game/phrases.ts';
import { termsInWords } from '../../../shared/text/words.ts';
import { inEnglish } from '../../../shared/words/say.ts';
import { List } from '../ui/layout.tsx';
import { timeLeft } from '../ui/times.ts';
import { Token } from './board.tsx';

export function GameList({ games, empty }: { games: readonly Schemas['GameSummary'][]; empty: string }): VNode {
  return (
    <List items={games} empty={empty}>
      {(game) => (
        <a class="entry" href={`/games/${game.id}`}>
          <Token side={game.you ?? game.waitingFor[0] ?? 'red'} rank={null} />
          <span>
            <b>
              {game.imported
                ? 'An imported game'
                : game.seats.map(({ player }) => player ?? game.invited ?? '…').join(' v ')}
            </b>
            <small>{termsInWords(game)}</small>
          </span>
          <span class="end">
            {game.status === 'open' && !game.you ? 'Take the open seat' : inEnglish(statusPhrase(game))}
            {game.deadline && <small>{timeLeft(game.deadline)}</small>}
          </span>
        </a>
      )}
    </List>
  );
}
