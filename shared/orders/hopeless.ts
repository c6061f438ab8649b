import type { View } from '../game/shown.ts';
import { moveNamed, type Seat, SQUARES, seatOf } from '../rules/index.ts';
import { hindrance } from '../rules/movement.ts';
import { type Phrase, phrase } from '../words/phrase.ts';
import { type Moves, moveOf, type Reply, squaresOf } from './orders.ts';

function everyReply(replies: readonly Reply[]): Reply[] {
  return replies.flatMap((reply) => [reply, ...everyReply(reply.replies ?? [])]);
}

/** Why the piece that stands at the start of a move could not make it, even on an empty board. */
function faultOfMover({ pieces }: View, seat: Seat, order: string): Phrase | null {
  const piece = pieces.find(({ square }) => square === squaresOf(order).from);
  if (piece && piece.side !== seat.side) return phrase('rules.enemy_piece');
  if (piece && piece.wing !== seat.wing) return phrase('orders.other_wing');
  const move = moveNamed(moveOf(order));
  const alone = piece?.rank ? { ...seatOf(seat), rank: piece.rank, home: 0, moved: false, known: false } : null;
  return hindrance(
    SQUARES.map((square) => (square === move.from ? alone : null)),
    seat,
    move,
  );
}

/** The first reply that waits for a move from a square where no enemy will stand. */
function unmatchable(replies: readonly Reply[], enemies: readonly string[]): Reply | undefined {
  return replies.flatMap((reply) => {
    const { from, to } = squaresOf(reply.if);
    return enemies.includes(from) ? (unmatchable(reply.replies ?? [], [...enemies, to]) ?? []) : reply;
  })[0];
}

/** What is wrong with the first order that could never be played, whatever the opponent does; null if there is none. */
export function hopelessOrder({ plan, replies, guards }: Moves, view: View, seat: Seat): Phrase | null {
  const plays = [...plan, ...[...everyReply(replies), ...guards].map(({ play }) => play)];
  // With no plan, orders filed on the author's turn begin after a move that is still theirs to choose.
  const byHand = plan.length === 0 ? view.legalMoves : [];
  const reachable = new Set([...plays, ...byHand].map((order) => squaresOf(order).to));
  for (const move of plays) {
    const why = reachable.has(squaresOf(move).from) ? null : faultOfMover(view, seat, move);
    if (why) return phrase('orders.never', { move, why });
  }
  const enemies = view.pieces.filter((piece) => piece.side !== seat.side).map(({ square }) => square);
  const idle = unmatchable(replies, enemies);
  return idle ? phrase('orders.no_enemy', { move: idle.if, square: squaresOf(idle.if).from }) : null;
}
