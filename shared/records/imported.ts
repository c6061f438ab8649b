import type { Imported } from '../game/events.ts';
import type { ShownMove } from '../game/shown.ts';
import { RANKS, SIDES, sideToMove, WINGS } from '../rules/index.ts';

// An imported game is one event, so its moves are written small: `a4-a5`, or `a4-a5:scout:spy:red` with a battle.
// In Allies the wings follow, as in `a4-a5/left` or `a4-a5:scout:spy:red/left/right`.

export function packMoves(moves: readonly ShownMove[]): string {
  return moves
    .map(({ move, battle, wing, defenderWing }) => {
      const played = battle ? [move, battle.attacker, battle.defender, battle.winner].join(':') : move;
      return [played, wing, defenderWing].filter(Boolean).join('/');
    })
    .join(' ');
}

export function importedMoves({ moves }: Pick<Imported, 'moves'>): ShownMove[] {
  return moves
    .split(' ')
    .filter(Boolean)
    .map((packed, ply) => {
      const [played = '', ...wings] = packed.split('/');
      const [wing, defenderWing] = wings.map((word) => WINGS.find((each) => each === word));
      const [move = '', ...fought] = played.split(':');
      const [attacker, defender] = fought.map((word) => RANKS.find((rank) => rank === word));
      const battle =
        attacker && defender ? { attacker, defender, winner: SIDES.find((side) => side === fought[2]) ?? null } : null;
      return { ply: ply + 1, side: sideToMove({ ply }), move, battle, ...(wing && { wing, defenderWing }) };
    });
}
