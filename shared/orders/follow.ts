import type { ShownMove, View } from '../game/shown.ts';
import { neighbours, opposite, sideToMove, squareName, squareNamed } from '../rules/index.ts';
import { type Filed, type Guard, isAttack, moveOf, type Reply, type StopReason } from './orders.ts';

export type Next = { readonly play: string } | { readonly stop: StopReason };

function around(square: string): string[] {
  return neighbours(squareNamed(square) ?? -1).map(squareName);
}

/** Orders part of the way through. It knows only what both players can see. */
class Run {
  readonly #filed: Filed;
  readonly #plan: string[];
  #guards: readonly Guard[];
  #replies: readonly Reply[];
  /** Where each own piece stood at filing, by where it stands now. */
  readonly #own: Map<string, string>;
  readonly #enemiesMoved = new Set<string>();
  /** After an attack of the author's, only a reply can go on. */
  #hasAttacked = false;
  /** What the orders say to do on this turn; null while it is the opponent's, or the author's to play freely. */
  next: Next | null = null;

  constructor(filed: Filed) {
    this.#filed = filed;
    [this.#plan, this.#guards, this.#replies] = [[...filed.plan], filed.guards, filed.replies];
    this.#own = new Map(filed.own.map((square) => [square, square]));
    if (sideToMove({ ply: filed.afterPly }) === filed.side && filed.plan.length > 0) this.next = this.#planned();
  }

  get isSpent(): boolean {
    return this.#plan.length + this.#guards.length + this.#replies.length === 0;
  }

  /** Takes one more move into account. Gives the reason if the orders are over before the author's next turn. */
  see({ side, move, battle }: ShownMove): StopReason | null {
    const [from = '', to = ''] = move.split('-');
    const isOwn = side === this.#filed.side;
    const origin = this.#own.get(from);
    this.#own.delete(from);
    if (battle && battle.winner !== this.#filed.side) this.#own.delete(to);
    if (!isOwn) {
      this.#enemiesMoved.delete(from);
      if (!battle || battle.winner === side) this.#enemiesMoved.add(to);
      this.next = this.#answer({ move, battle }, to);
      return null;
    }
    if (origin && (!battle || battle.winner === side)) this.#own.set(to, origin);
    const { next } = this;
    this.next = null;
    this.#hasAttacked = battle !== null;
    if (next && ('stop' in next || moveOf(next.play) !== move)) return 'overruled';
    return battle && this.#replies.length === 0 ? 'battle' : null;
  }

  #answer({ move, battle }: Pick<ShownMove, 'move' | 'battle'>, to: string): Next {
    const fitting = this.#replies.filter((each) => moveOf(each.if) === move && isAttack(each.if) === Boolean(battle));
    const reply = fitting.find(({ shows }) => shows === battle?.attacker) ?? fitting.find(({ shows }) => !shows);
    this.#replies = reply?.replies ?? [];
    if (reply) return { play: reply.play };
    if (battle || this.#hasAttacked) return { stop: 'battle' };
    const threatened = around(to).flatMap((square) => this.#own.get(square) ?? []);
    return threatened.length === 0 ? this.#planned() : this.#guarded(threatened, to);
  }

  /** One move must answer for every threatened piece: by attacking the threat, or by being the guard of each. */
  #guarded(threatened: readonly string[], threat: string): Next {
    const usable = this.#guards.filter(({ piece, play }) => {
      const [from = ''] = moveOf(play).split('-');
      // A guard that names the piece's own square means that piece, and not one that has taken its place.
      return threatened.includes(piece) && (from === piece ? this.#own.get(from) === piece : this.#own.has(from));
    });
    const [first] = usable;
    const used = threatened.map((own) => usable.find(({ piece, play }) => piece === own && play === first?.play));
    if (!first || (used.includes(undefined) && !first.play.endsWith(`x${threat}`))) return { stop: 'threat' };
    this.#guards = this.#guards.filter((guard) => !used.includes(guard));
    return { play: first.play };
  }

  #planned(): Next {
    const play = this.#plan.shift();
    if (!play) return { stop: 'done' };
    const isRisky =
      !isAttack(play) && around(play.slice(play.indexOf('-') + 1)).some((square) => this.#enemiesMoved.has(square));
    return this.#filed.cautious && isRisky ? { stop: 'caution' } : { play };
  }
}

/** Why an order cannot be played on the board as its author sees it; null if it can. */
export function obstacleTo(
  order: string,
  { legalMoves, pieces }: Pick<View, 'legalMoves' | 'pieces'>,
): StopReason | null {
  const move = moveOf(order);
  if (!legalMoves.includes(move)) return 'illegal';
  const meetsEnemy = pieces.some(({ square }) => move.endsWith(`-${square}`));
  if (meetsEnemy === isAttack(order)) return null;
  return meetsEnemy ? 'would_attack' : 'target_gone';
}

/**
 * What orders call for now, from their author's view and the moves since they were filed. Null means nothing yet.
 * Since nothing is stored about their progress, no crash or race can make one run twice.
 */
export function nextOrder(
  filed: Filed,
  since: readonly ShownMove[],
  view: Pick<View, 'legalMoves' | 'pieces' | 'drawOffer'>,
): Next | null {
  const run = new Run(filed);
  for (const [place, move] of since.entries()) {
    const stop = run.see(move);
    // The author is called with the reason on their next turn. Once they have moved on, it is old news.
    if (stop) return { stop: since.length - place > 2 ? 'overruled' : stop };
  }
  const { next } = run;
  if (!next) return run.isSpent ? { stop: 'done' } : null;
  const obstacle = 'play' in next ? obstacleTo(next.play, view) : null;
  // A move would decline the offer.
  if ('play' in next && view.drawOffer === opposite(filed.side)) return { stop: 'draw_offered' };
  return obstacle ? { stop: obstacle } : next;
}
