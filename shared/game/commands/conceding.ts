import { refuse } from '../../refusals/index.ts';
import { opposite, type Side } from '../../rules/index.ts';
import { phrase } from '../../words/phrase.ts';
import type { Game } from '../state.ts';
import { abort, type Decision, gameOver, notInPlay } from './decision.ts';

export function resign(game: Game, side: Side): Decision {
  if (game.finished) {
    const { reason, winner, cause, by } = game.finished.result;
    const repeated = reason === 'resignation' ? winner !== side : cause === 'resigned' && by?.includes(side);
    return repeated ? [] : gameOver();
  }
  if (!game.position) return [abort(game, 'resigned', [side])];
  return [{ type: 'finished', result: { winner: opposite(side), reason: 'resignation' } }];
}

export function offerDraw(game: Game, side: Side): Decision {
  if (!game.position || game.finished) return notInPlay(game);
  if (game.drawOffer) return game.drawOffer === side ? [] : acceptDraw(game, side);
  const { offeredAt } = game.seats[side];
  if (offeredAt !== undefined && game.position.ply < offeredAt + 2) {
    return refuse('draw_already_offered', phrase('draw.too_soon'));
  }
  return [{ type: 'draw_offered', side }];
}

export function acceptDraw(game: Game, side: Side): Decision {
  if (game.finished?.result.reason === 'agreement') return [];
  return withoutOffer(game, side) ?? [{ type: 'finished', result: { winner: null, reason: 'agreement' } }];
}

export function declineDraw(game: Game, side: Side): Decision {
  return withoutOffer(game, side) ?? [{ type: 'draw_declined', side }];
}

function withoutOffer(game: Game, side: Side): Decision | null {
  if (!game.position || game.finished) return notInPlay(game);
  return game.drawOffer === opposite(side) ? null : refuse('no_draw_offer', phrase('draw.not_offered'));
}
