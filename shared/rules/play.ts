import { type Battle, fight } from './battle.ts';
import { type Ending, judge } from './ending.ts';
import { checkMove, type MoveRefusal } from './legality.ts';
import type { Move } from './move.ts';
import type { Rules } from './options.ts';
import type { Piece, Position } from './position.ts';
import { distance, squareName } from './square.ts';
import { extendedTrail } from './two-squares.ts';

export interface Played {
  readonly position: Position;
  readonly battle: Battle | null;
  readonly ending: Ending | null;
}

/** Checks a move, fights its battle and judges the end. */
export function play(before: Position, move: Move, rules: Rules): Played | MoveRefusal {
  const refusal = checkMove(before, move, rules);
  if (refusal) return refusal;
  const attacker = before.board[move.from];
  const defender = before.board[move.to];
  const battle = attacker && defender ? fight(attacker.side, attacker.rank, defender.rank, rules) : null;
  const position = advance(before, move, battle);
  return { position, battle, ending: judge(position, rules) };
}

/** The position after a move whose outcome is already decided. It checks no rule, so an old game always replays. */
export function advance(before: Position, move: Move, battle: Battle | null): Position {
  const piece = before.board[move.from];
  if (!piece) throw new RangeError(`No piece stands on ${squareName(move.from)}`);
  const defender = before.board[move.to];
  const known = piece.known || battle !== null || distance(move.from, move.to) > 1;
  const mover: Piece = piece.moved && piece.known === known ? piece : { ...piece, moved: true, known };

  const board = before.board.slice();
  board[move.from] = null;
  board[move.to] = mover;
  let { fallen } = before;
  if (battle && defender) {
    const fighters = [mover, { ...defender, known: true }];
    board[move.to] = fighters.find(({ side }) => side === battle.winner) ?? null;
    fallen = [...fallen, ...fighters.filter(({ side }) => side !== battle.winner)];
  }

  const quiet = battle ? 0 : before.quiet + 1;
  const after = { board, fallen, ply: before.ply + 1, quiet, trail: extendedTrail(before, move, piece, quiet) };
  return before.hasWings ? { ...after, hasWings: true } : after;
}
