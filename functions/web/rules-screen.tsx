import type { VNode } from 'preact';
import { countInArmy, RANKS, type Rank, VARIANTS } from '../../shared/rules/index.ts';
import { capital } from '../../shared/text/words.ts';
import { Diagram, OPENING } from './diagram.tsx';
import { Token } from './game/board.tsx';
import { useTitle } from './navigation.ts';
import { useTheme } from './session.ts';
import { Card, Table } from './ui/layout.tsx';

const BATTLES: readonly [attacker: Rank, defender: Rank, outcome: string][] = [
  ['general', 'miner', 'The stronger rank wins.'],
  ['scout', 'scout', 'Equals both fall.'],
  ['spy', 'marshal', 'The spy beats the marshal, but only by attacking.'],
  ['marshal', 'bomb', 'A bomb destroys its attacker, and stays.'],
  ['miner', 'bomb', 'Only a miner removes a bomb.'],
  ['scout', 'flag', 'Any piece takes the flag, and wins the game.'],
];

export function RulesScreen(): VNode {
  useTitle('How to play');
  const { ranks } = useTheme();
  return (
    <>
      <h1>How to play</h1>
      <div class="columns even">
        <div>
          <Card title="1. Hide your flag, find theirs">
            <p>
              Each player arranges an army in secret. You see where the enemy pieces stand, but not what they are. Take
              the flag to win.
            </p>
            <Diagram pieces={OPENING} />
          </Card>
          <Card title="2. Move one piece a turn">
            <p>
              Red begins. A piece steps one square, never diagonally and never into a lake. Bombs and the flag never
              move.
            </p>
            <Diagram pieces="e5:r9" rows={[4, 7]} selected={['e5']} targets={['e6', 'f5', 'e4']} />
            <p>A scout runs as far as the way is clear, and may attack at the end. Running shows that it is a scout.</p>
            <Diagram
              pieces="b4:r2 g4:b"
              rows={[5, 8]}
              selected={['b4']}
              targets={['a4', 'c4', 'd4', 'e4', 'f4', 'g4', 'b5', 'b3']}
            />
          </Card>
        </div>
        <div>
          <Card title="3. Attack by stepping onto an enemy">
            <p>Both ranks are shown, and the loser leaves the board.</p>
            {BATTLES.map(([attacker, defender, outcome]) => (
              <p key={outcome} class="entry">
                <Token side="red" rank={attacker} />→<Token side="blue" rank={defender} />
                <span>{outcome}</span>
              </p>
            ))}
          </Card>
          <Card title="4. The end">
            <p>
              You also win if your opponent cannot move, resigns or runs out of time. 200 moves without a battle are a
              draw.
            </p>
            <p>
              One piece may not go back and forth between two squares more than three turns running, and you may not
              chase a piece round in circles. The board offers only the moves that are allowed.
            </p>
          </Card>
          <Card title="The armies">
            <Table
              headings={['Rank', ...VARIANTS.map(capital)]}
              rows={RANKS.map((rank) => [
                <span key={rank} class="entry">
                  <Token side="red" rank={rank} />
                  {capital(ranks[rank].name)}
                </span>,
                ...VARIANTS.map((variant) => countInArmy(variant, rank) || '–'),
              ])}
              empty=""
            />
            <p>
              New to the game? Duel is over in about 60 moves. <a href="/new">Start a Duel</a>
            </p>
          </Card>
        </div>
      </div>
    </>
  );
}
