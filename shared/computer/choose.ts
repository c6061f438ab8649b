import { type Chance, seeded } from '../chance/chance.ts';
import type { View } from '../game/shown.ts';
import { type Move, moveName, moveNamed } from '../rules/move.ts';
import { movesPerTurn } from '../rules/options.ts';
import { movesAfter } from '../rules/seen-turn.ts';
import { bySide, opposite } from '../rules/side.ts';
import { distance } from '../rules/square.ts';
import { decoying, guarding, keepingAway } from './defence.ts';
import { cleared, type Field, fieldOf, type Unit } from './field.ts';
import { type Habit, habitsOf, NO_HABITS, reweighed } from './habits.ts';
import { type Judgement, PLAIN, tunedFor } from './judgement.ts';
import type { Level } from './levels.ts';
import { Line } from './line.ts';
import { planning, urgeOf } from './plans.ts';
import { aiming, screening } from './scouting.ts';
import { bestMove, type Candidate } from './search.ts';
import { recallSteps, timesAfter } from './steps.ts';
import { type SeenMove, watchOf } from './watch.ts';

/** All that the computer is given. It is what a player has, so it knows no more than one. */
export interface Turn {
  readonly view: View;
  /** Every move so far. */
  readonly moves: readonly SeenMove[];
  readonly level: Level;
  /** It must be a secret: if the computer's own ranks seeded its chance, its moves would give them away. */
  readonly seed: string;
}

export interface Skill {
  /** How many positions it looks at for a move. Work is counted and not timed, so the same turn always gives the same move. */
  readonly nodes: number;
  /** By which it reads ranks from where pieces stood and how they behaved. It expects the enemy to go by the first. */
  readonly habits: readonly Habit[];
  /** Whether it keeps its flag guarded, and its pieces away from stronger ones. */
  readonly defends: boolean;
  /** For how many plies it remembers the rank of an enemy that has fought. */
  readonly memory: number;
  /** By how many points it may misjudge an attack, either way. */
  readonly blur: number;
  /** With several moves in a turn, how many turns it imagines with two moves each. */
  readonly longTurns: number;
  readonly judgement: Judgement;
}

/** Enough to choose among moves that are equally good. */
const LEAST_BLUR = 0.025;
const FOR_EVER = Number.POSITIVE_INFINITY;

export function skillAt(level: Level, view: View): Skill {
  const plain = { habits: NO_HABITS, defends: false, longTurns: 0, judgement: PLAIN };
  switch (level) {
    case 'easy':
      return { ...plain, nodes: 0, memory: 4, blur: 300 };
    case 'medium':
      return { ...plain, nodes: 100, memory: FOR_EVER, blur: 100 };
    case 'hard':
      return {
        habits: habitsOf(view),
        defends: true,
        longTurns: 3,
        judgement: tunedFor(view),
        nodes: 30_000,
        memory: FOR_EVER,
        blur: 0,
      };
  }
}

/** What a move gives away, and how much it only repeats earlier ones. */
function costOf(field: Field, { from, to }: Move, merit: number): number {
  const { hasMoved, isKnown, rank, watched } = field.board[from] as Unit;
  if (field.board[to]) return 0;
  const { firstMove, retreading } = field.judgement;
  const returns = watched.trodden.filter((square) => square === to).length;
  const showsItself = !isKnown && distance(from, to) > 1 ? (field.mine.secrecy[rank] ?? 0) : 0;
  return showsItself + (hasMoved ? 0 : firstMove) + returns * retreading + Math.max(0, merit) * (1 - 0.5 ** returns);
}

/** Gives each move what it is worth beyond the fights that it leads to. */
function withMerits(field: Field, moves: readonly Move[], urge: number, skill: Skill, chance: Chance): Candidate[] {
  const cares = skill.defends ? [guarding, decoying, screening, aiming, keepingAway].map((care) => care(field)) : [];
  const plan = planning(field, urge);
  return moves.map((move) => {
    const planned = plan(move);
    const cared = cares.reduce((sum, care) => sum + care(move), 0);
    const error = (2 * chance() - 1) * (LEAST_BLUR + (field.board[move.to] ? skill.blur : 0));
    return { from: move.from, to: move.to, merit: planned + cared + error - costOf(field, move, planned) };
  });
}

function fieldAsSeen({ view, moves }: Turn, { memory, habits, judgement }: Skill): Field {
  const side = view.you ?? 'red';
  // Enemy ranks come from the moves alone, so that they can be forgotten.
  const pieces = view.pieces.map((piece) => (piece.side === side ? piece : { ...piece, rank: null }));
  let theirs = habits;
  const watch = watchOf(pieces, moves, (soFar, seen) => {
    theirs = reweighed(theirs, soFar, view, opposite(side), seen);
  });
  const mine = habits.slice(0, 1).map(({ weights }) => ({ weights, share: 1 }));
  watch.forgetBefore(watch.ply - memory * movesPerTurn(view.rules), opposite(side));
  return fieldOf(
    { ...view, pieces },
    watch,
    bySide((each) => (each === side ? mine : theirs)),
    judgement,
  );
}

/**
 * The computer's turn. Each move is chosen with the next in mind, and then imagined as made, with any battle ending as
 * it most likely will. The turn ends when it is full, or when every move left would do harm.
 */
export function chooseTurn(turn: Turn, skill: Skill = skillAt(turn.level, turn.view)): string[] {
  const { view } = turn;
  const room = movesPerTurn(view.rules);
  const chance = seeded(turn.seed);
  const seen = fieldAsSeen(turn, skill);
  const urge = urgeOf(seen, view.quietMoves);
  const { bySquare, last, earlier } = recallSteps(turn.moves);
  for (const unit of seen.board) if (unit) unit.step = bySquare.get(unit.square) ?? null;
  const outset = { last, earlier, nodes: skill.nodes, longTurns: room > 1 ? skill.longTurns : 0 };
  const made: string[] = [];
  while (made.length < room) {
    const field = cleared(seen);
    const candidates = withMerits(field, movesAfter(view, made).map(moveNamed), urge, skill, chance);
    if (candidates.length === 0) break;
    const hasRoom = outset.longTurns > 0 && made.length + 1 < room;
    const { move, gain } = bestMove(field, candidates, { ...outset, hasRoom });
    if (made.length > 0 && gain() < -skill.judgement.harm) break;
    const { from, to } = move;
    const unit = field.board[from] as Unit;
    new Line(field, []).play(unit, { from, to, ply: 0, times: timesAfter(unit.step, to, 0), before: null });
    made.push(moveName(move));
  }
  return made;
}
