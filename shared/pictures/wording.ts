import type { ShownMove, Summary } from '../game/shown.ts';
import { opposite, type Side } from '../rules/index.ts';
import { DEFAULT_THEME, type Theme } from '../themes/theme.ts';

interface Outcome {
  readonly winner: Side | null;
  readonly reason: string;
}

export function sideName(side: Side): string {
  return side === 'red' ? 'Red' : 'Blue';
}

/** "Your captain on e6 took a sergeant." */
export function moveInWords(
  { side, move, battle }: ShownMove,
  you: Side | null,
  { ranks }: Theme = DEFAULT_THEME,
): string {
  const [from, to] = move.split('-');
  if (!battle) return `${side === you ? 'You' : sideName(side)} moved ${from} to ${to}.`;
  const whose = (owner: Side): string => (owner === you ? 'your' : `${sideName(owner)}'s`);
  const attacker = `${whose(side).replace(/^y/, 'Y')} ${ranks[battle.attacker].name} from ${from}`;
  const defender = `${whose(opposite(side))} ${ranks[battle.defender].name} on ${to}`;
  if (battle.winner === side) return `${attacker} took ${defender}.`;
  return battle.winner ? `${attacker} fell to ${defender}.` : `${attacker} attacked ${defender}; both fell.`;
}

export function resultInWords({ winner, reason }: Outcome): string {
  if (reason === 'aborted') return 'The game ended before it began.';
  if (reason === 'adjudication')
    return `The organizer ruled it ${winner ? `a win for ${sideName(winner)}` : 'a draw'}.`;
  if (!winner) {
    if (reason === 'agreement') return 'Drawn by agreement.';
    return reason === 'quiet' ? 'Drawn: too many moves without a battle.' : 'Drawn: neither side can move.';
  }
  const [won, loser] = [`${sideName(winner)} won`, sideName(opposite(winner))];
  if (reason === 'flag') return `${won} by taking the flag.`;
  if (reason === 'no_moves') return `${won}: ${loser} cannot move.`;
  return reason === 'timeout' ? `${won} on time.` : `${won}: ${loser} resigned.`;
}

export function statusInWords({
  result,
  status,
  turn,
  you,
  waitingFor,
}: Pick<Summary, 'status' | 'turn' | 'you' | 'waitingFor'> & { result: Outcome | null }): string {
  if (result) return resultInWords(result);
  if (status === 'open') return 'Waiting for an opponent.';
  if (turn) return turn === you ? 'Your move.' : `${sideName(turn)} to move.`;
  if (you && waitingFor.includes(you)) return 'Set up your pieces.';
  return `Waiting for ${waitingFor.map(sideName).join(' and ')} to set up.`;
}
