import type { ShownMove, View } from '../game/shown.ts';
import { inTurns } from '../game/turns.ts';
import { isSameSeat, opposite, sideToMove } from '../rules/index.ts';
import { movesPerTurn } from '../rules/options.ts';
import { movesAfter, type TurnView } from '../rules/seen-turn.ts';
import { around, guardsAgainst, stepsAfter } from './composing.ts';
import {
  type Filed,
  type Guard,
  holdsMoves,
  isAttack,
  type Moves,
  moveOf,
  type Reply,
  type Rest,
  type Stop,
  type StopReason,
  squaresOf,
} from './orders.ts';

export type Next = { readonly play: readonly string[] } | { readonly stop: StopReason };

/** How far orders have come. */
export interface Course {
  /** What they call for on this turn; null if they have nothing to say about it. */
  readonly next: Next | null;
  /** The moves for this turn, while they wait for their delay or for the answer to a draw offer. */
  readonly due: readonly string[] | null;
  /** Why they last stopped, unless they have played since. */
  readonly stop: Stop | null;
  /** What is still to come after `due`. A guard names the square on which its piece stands now. */
  readonly standing: Moves;
  /** The ply after the author's last move of their own, or at which they filed. */
  readonly byHand: number;
  readonly rest: Rest | null;
}

type Seen = TurnView & Pick<View, 'drawOffer'>;

/** Orders part of the way through. It knows only what both players can see. */
class Run {
  readonly #filed: Filed;
  #plan: readonly string[];
  #guards: readonly Guard[];
  #replies: readonly Reply[];
  /** Where each own piece stood at filing, by where it stands now. */
  readonly #own: Map<string, string>;
  readonly #enemiesMoved = new Set<string>();
  /** Since the author's last turn: the last move, where enemies have moved to, and whether an own piece has fought. */
  #news: { last: ShownMove | null; arrivals: string[]; wasAttacked: boolean } = {
    last: null,
    arrivals: [],
    wasAttacked: false,
  };
  /** After an attack of the author's, only a reply or a lasting guard can go on. */
  #hasAttacked = false;
  /** False while the author plays by hand, and only lasting guards stand by. */
  #isRunning: boolean;
  #ply: number;
  #byHand: number;
  /** The moves for this turn, and the guards that playing them uses up. */
  #due: { readonly play: readonly string[]; readonly guards?: readonly Guard[] } | null = null;
  #stop: Stop | null;
  #rest: Rest | null = null;

  constructor(filed: Filed) {
    const { rest } = filed;
    this.#filed = filed;
    this.#plan = rest ? [] : filed.plan;
    this.#replies = rest ? [] : filed.replies;
    this.#guards = rest?.guards ?? filed.guards;
    this.#own = new Map(rest ? Object.entries(rest.own) : filed.own.map((square) => [square, square]));
    this.#ply = rest?.ply ?? filed.afterPly;
    this.#byHand = this.#ply;
    this.#stop = rest?.stop ?? null;
    this.#isRunning = this.#plan.length + this.#replies.length > 0 || this.#guards.some(({ lasting }) => !lasting);
  }

  see(turn: readonly [ShownMove, ...ShownMove[]]): void {
    const isOwn = isSameSeat(turn[0], this.#filed);
    if (isOwn) this.#beginTurn();
    for (const move of turn) this.#seeMove(move, isOwn);
    this.#ply = turn[0].ply;
    if (isOwn) this.#seeOwn(turn);
  }

  #seeMove(move: ShownMove, isOwn: boolean): void {
    const { side, battle } = move;
    const { from, to } = squaresOf(move.move);
    const wasAttacked = this.#own.has(to);
    const origin = this.#own.get(from);
    this.#vacate(from);
    if (battle && battle.winner !== this.#filed.side) this.#vacate(to);
    const survives = !battle || battle.winner === side;
    if (origin && survives) this.#own.set(to, origin);
    const arrives = side !== this.#filed.side && survives;
    const gone = battle && battle.winner !== opposite(side) ? [from, to] : [from];
    for (const square of gone) this.#enemiesMoved.delete(square);
    if (arrives) this.#enemiesMoved.add(to);
    if (isOwn) return;
    const arrivals = [...this.#news.arrivals.filter((square) => !gone.includes(square)), ...(arrives ? [to] : [])];
    this.#news = { last: move, arrivals, wasAttacked: this.#news.wasAttacked || wasAttacked };
  }

  /** Where they stand, given the board after the last move seen. */
  course(view: Seen): Course {
    if (isSameSeat(view.toMove ?? { side: sideToMove({ ply: this.#ply }) }, this.#filed)) this.#beginTurn();
    // Between two, a move would decline the offer.
    const waits = !this.#filed.wing && view.drawOffer === opposite(this.#filed.side);
    const obstacle = this.#due && !waits ? obstacleIn(this.#due.play, view) : null;
    if (obstacle) this.#halt(obstacle.reason);
    const due = this.#due?.play ?? null;
    const standing = { plan: this.#plan, replies: this.#replies, guards: this.#guardsNow() };
    if (!due && !holdsMoves(standing)) this.#halt('done');
    const stop = this.#stop;
    // The author is called with the reason on their next turn. Once they have moved on, it is old news.
    const halted = stop && stop.ply >= this.#byHand ? { stop: stop.reason } : null;
    const playing: Next = due && !waits ? { play: due } : { stop: 'draw_offered' };
    return { next: due ? playing : halted, due, stop, standing, byHand: this.#byHand, rest: this.#rest };
  }

  #guardsNow(): Guard[] {
    const squares = new Map([...this.#own].map(([square, origin]) => [origin, square]));
    return this.#guards.flatMap((guard) => {
      const piece = squares.get(guard.piece);
      return piece && !this.#due?.guards?.includes(guard) ? [{ ...guard, piece }] : [];
    });
  }

  /** A lasting guard ends with the piece that would make its move, so that no other piece makes it a month later. */
  #vacate(square: string): void {
    if (this.#own.delete(square))
      this.#guards = this.#guards.filter(({ lasting, play }) => !lasting || squaresOf(play).from !== square);
  }

  /** Ends all but the lasting guards. */
  #halt(reason: StopReason, { ply = this.#ply, due }: Partial<Stop> = {}): void {
    if (this.#isRunning) this.#stop = { reason, ply, due };
    this.#isRunning = false;
    [this.#due, this.#plan, this.#replies] = [null, [], []];
    this.#guards = this.#guards.filter(({ lasting }) => lasting);
  }

  #play(play: readonly string[], guards?: readonly Guard[]): void {
    [this.#due, this.#isRunning, this.#stop] = [{ play, guards }, true, null];
  }

  #seeOwn(turn: readonly ShownMove[]): void {
    const due = this.#due;
    const ply = this.#ply;
    // A flag leaves the rest of a turn unplayed.
    const played = turn.at(-1)?.battle?.defender === 'flag' ? due?.play.slice(0, turn.length) : due?.play;
    const isOrdered = due !== null && played?.map(moveOf).join() === turn.map(({ move }) => move).join();
    this.#due = null;
    this.#hasAttacked = turn.some(({ battle }) => battle);
    if (isOrdered) this.#guards = this.#guards.filter((guard) => !due.guards?.includes(guard));
    else if (due) this.#halt('overruled', { ply: ply - 1, due: due.play.join(' ') });
    if (this.#hasAttacked && this.#replies.length === 0) this.#halt('battle');
    if (isOrdered) return;
    this.#byHand = ply;
    if (!this.#isRunning)
      this.#rest = { ply, own: Object.fromEntries(this.#own), guards: this.#guards, stop: this.#stop };
  }

  #beginTurn(): void {
    const { last, arrivals, wasAttacked } = this.#news;
    this.#news = { last: null, arrivals: [], wasAttacked: false };
    if (last) this.#answer(last, arrivals, wasAttacked);
    else if (this.#plan.length > 0) this.#followPlan();
  }

  #answer({ move, battle }: ShownMove, arrivals: readonly string[], wasAttacked: boolean): void {
    const fitting = this.#replies.filter((each) => moveOf(each.if) === move && isAttack(each.if) === Boolean(battle));
    const reply = fitting.find(({ shows }) => shows === battle?.attacker) ?? fitting.find(({ shows }) => !shows);
    this.#replies = reply?.replies ?? [];
    if (reply) {
      this.#play([reply.play]);
      return;
    }
    if (wasAttacked || this.#hasAttacked) this.#halt('battle');
    if (wasAttacked) return;
    const threats = arrivals.filter((enemy) => around(enemy).some((square) => this.#own.has(square)));
    if (threats.length > 0) this.#guard(threats);
    else this.#followPlan();
  }

  #guard(threats: readonly string[]): void {
    const guards = guardsAgainst(threats, this.#guards, this.#own);
    if (guards && new Set(guards.map(({ play }) => play)).size <= movesPerTurn(this.#filed)) this.#followPlan(guards);
    else this.#halt('threat');
  }

  /** With one move a turn, the plan is played in its order, and only waits for a guard. */
  #nextSteps(guarded: readonly string[]): { steps: readonly string[]; left: readonly string[] } {
    const most = movesPerTurn(this.#filed);
    if (most > 1) return stepsAfter(guarded, this.#plan, this.#own, most);
    return { steps: this.#plan.slice(0, 1 - guarded.length), left: this.#plan.slice(1 - guarded.length) };
  }

  #followPlan(guards: readonly Guard[] = []): void {
    const guarded = [...new Set(guards.map(({ play }) => play))];
    const { steps, left } = this.#nextSteps(guarded);
    this.#plan = left;
    if (guarded.length + steps.length === 0) this.#halt(left.length > 0 ? 'illegal' : 'done');
    else if (this.#filed.cautious && steps.some((step) => this.#isRisky(step))) this.#halt('caution');
    else this.#play([...guarded, ...steps], guards);
  }

  #isRisky(play: string): boolean {
    return !isAttack(play) && around(squaresOf(play).to).some((square) => this.#enemiesMoved.has(square));
  }
}

/** The first of a turn's orders that cannot be played on the board as its author sees it, and why. */
export function obstacleIn(orders: readonly string[], view: TurnView): { order: string; reason: StopReason } | null {
  for (const [place, order] of orders.entries()) {
    const move = moveOf(order);
    if (!movesAfter(view, orders.slice(0, place).map(moveOf)).includes(move)) return { order, reason: 'illegal' };
    const meetsEnemy = view.pieces.some(({ square, side }) => side !== view.turn && move.endsWith(`-${square}`));
    if (meetsEnemy !== isAttack(order)) return { order, reason: meetsEnemy ? 'would_attack' : 'target_gone' };
  }
  return null;
}

/**
 * Follows orders through the moves since they were filed, or since their rest, up to their author's view. Since they
 * need nothing stored about their progress, no crash or race can make one run twice.
 */
export function follow(filed: Filed, since: readonly ShownMove[], view: Seen): Course {
  const run = new Run(filed);
  for (const turn of inTurns(since)) run.see(turn);
  return run.course(view);
}
