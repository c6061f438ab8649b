import { hardWins } from '../support/matches.ts';
import { report } from './figures.ts';

export function computer() {
  let slowest = 0;
  const onMove = (milliseconds) => {
    slowest = Math.max(slowest, milliseconds);
  };
  const count = 200;
  for (const [opponent, least] of [
    ['random', 95],
    ['easy', 70],
  ]) {
    const wins = Array.from({ length: count }, (_, seed) => hardWins(opponent, seed, onMove)).filter(Boolean).length;
    report(`hard against ${opponent}, % won of ${count} classic games`, (100 * wins) / count, { least });
  }
  report('the slowest move, ms', slowest, { most: 1000 });
}
