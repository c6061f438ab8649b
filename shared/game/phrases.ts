import { defaultRules, opposite, RANKS, SIDES, type Side, VARIANTS } from '../rules/index.ts';
import { parseDuration } from '../time/duration.ts';
import { type Phrase, phrase, sentences, untranslated, type Value } from '../words/phrase.ts';
import type { ShownMove, ShownTerms, Summary, View } from './shown.ts';

// What there is to say about a game, from what a viewer has been shown.

interface Outcome {
  readonly winner: Side | null;
  readonly reason: string;
  readonly cause?: string;
  readonly by?: readonly Side[];
  readonly forfeit?: boolean;
}

export function sidePhrase(side: Side): Phrase {
  return phrase(`side.${side}`);
}

export function variantPhrase(name: string): Phrase {
  const variant = VARIANTS.find((each) => each === name);
  return variant ? phrase(`variant.${variant}`) : untranslated(name);
}

/** "Your captain from e5 took Blue's sergeant on e6." */
export function movePhrase({ side, move, battle }: ShownMove, you: Side | null): Phrase {
  const [from = move, to = move] = move.split('-');
  const who = (owner: Side): string => (owner === you ? 'you' : owner);
  if (!battle) return phrase('move.quiet', { mover: who(side), from, to });
  const attacker = phrase('battle.attacker', { owner: who(side), piece: { rank: battle.attacker }, square: from });
  const defender = phrase(battle.defender === 'flag' ? 'battle.flag' : 'battle.defender', {
    owner: who(opposite(side)),
    piece: { rank: battle.defender },
    square: to,
  });
  if (battle.winner === side) return phrase('battle.won', { attacker, defender });
  return phrase(battle.winner ? 'battle.lost' : 'battle.tied', { attacker, defender });
}

function abortPhrase({ cause, by = [] }: Outcome): Phrase {
  const sides = by.map(sidePhrase);
  if (cause === 'cancelled' || cause === 'declined' || cause === 'expired') return phrase(`result.${cause}`);
  if (sides.length === 0) return phrase('result.aborted');
  return phrase(cause === 'resigned' ? 'result.resigned_in_setup' : 'result.setup_missed', { sides });
}

function drawPhrase({ reason, forfeit }: Outcome): Phrase {
  if (reason === 'adjudication') return phrase(forfeit ? 'result.double_forfeit' : 'result.ruled_draw');
  return phrase(reason === 'agreement' || reason === 'quiet' ? `result.${reason}` : 'result.stalemate');
}

export function resultPhrase(outcome: Outcome): Phrase {
  const { reason, forfeit } = outcome;
  if (reason === 'aborted') return abortPhrase(outcome);
  if (!outcome.winner) return drawPhrase(outcome);
  const [winner, loser] = [sidePhrase(outcome.winner), sidePhrase(opposite(outcome.winner))];
  if (reason === 'adjudication') return phrase(forfeit ? 'result.forfeit' : 'result.ruled_win', { winner });
  if (reason === 'flag' || reason === 'timeout') return phrase(`result.${reason}`, { winner });
  return phrase(reason === 'no_moves' ? 'result.no_moves' : 'result.resignation', { winner, loser });
}

export function statusPhrase({
  result,
  status,
  turn,
  you,
  waitingFor,
}: Pick<Summary, 'status' | 'turn' | 'you' | 'waitingFor'> & { result: Outcome | null }): Phrase {
  if (result) return resultPhrase(result);
  if (status === 'open') return phrase('status.open');
  if (turn) return turn === you ? phrase('status.your_move') : phrase('status.their_move', { side: sidePhrase(turn) });
  if (you && waitingFor.includes(you)) return phrase('status.set_up');
  return phrase('status.their_setup', { sides: waitingFor.map(sidePhrase) });
}

function spanOf(duration: string): Value {
  return { span: parseDuration(duration) ?? 0 };
}

/** The variant, the clock, whether it is rated, and every term that is not the default. */
export function termsPhrase(terms: ShownTerms): Phrase {
  const { variant, rules, clock, rated } = terms;
  const usual = defaultRules(variant);
  const pace =
    'perMove' in clock
      ? phrase('terms.per_move', { time: spanOf(clock.perMove) })
      : phrase('terms.bank', {
          initial: spanOf(clock.initial),
          increment: spanOf(clock.increment),
          most: spanOf(clock.max),
        });
  return sentences(
    phrase('terms.summary', { variant: variantPhrase(variant), clock: pace, rated: String(rated) }),
    rules.attackerWinsTies && phrase('terms.attacker_wins_ties'),
    rules.twoSquares !== usual.twoSquares && phrase('terms.two_squares', { turns: rules.twoSquares }),
    rules.quietLimit !== usual.quietLimit && phrase('terms.quiet_limit', { moves: rules.quietLimit }),
    rules.setupRows !== usual.setupRows && phrase('terms.setup_rows', { rows: rules.setupRows }),
    rules.memory === 'tabletop' && phrase('terms.tabletop'),
    terms.timeout === 'claim' && phrase('terms.claim'),
    !terms.allowLeave && phrase('terms.no_leave'),
    terms.pauseWeekends && phrase('terms.weekends'),
    terms.visibility === 'private' && phrase('terms.private'),
  );
}

/** The pieces that each side has lost; null before the first. */
export function fallenPhrase({ fallen, you }: View): Phrase | null {
  const losses = SIDES.map((side) => {
    const pieces = RANKS.map((rank) => ({
      rank,
      count: fallen.filter((piece) => piece.side === side && piece.rank === rank).length,
    })).filter(({ count }) => count > 0);
    if (pieces.length === 0) return null;
    return side === you
      ? phrase('game.you_lost', { pieces })
      : phrase('game.they_lost', { side: sidePhrase(side), pieces });
  });
  return fallen.length > 0 ? sentences(...losses) : null;
}
