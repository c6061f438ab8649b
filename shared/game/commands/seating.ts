import { refuse } from '../../refusals/index.ts';
import type { Side } from '../../rules/index.ts';
import { phrase } from '../../words/phrase.ts';
import { awaitedPlayer, type Game, sideOf } from '../state.ts';
import { abort, type Decision, gameOver } from './decision.ts';

function openSide(game: Game): Side {
  return game.seats.red.player === null ? 'red' : 'blue';
}

export function join(game: Game, player: string, hasLink: boolean): Decision {
  const seated = sideOf(game, player) !== null;
  if (seated && !game.invitation) return [];
  if (game.finished) return gameOver();
  if (seated) return refuse('own_game', phrase('seat.both'));
  if (!game.invitation) return refuse('not_open', phrase('seat.taken'));
  const { to } = game.invitation;
  if (!(to === 'anyone' || (to === 'link' && hasLink) || awaitedPlayer(game) === player)) {
    return refuse('not_invited', phrase('seat.kept'));
  }
  return [{ type: 'joined', side: openSide(game), player }];
}

export function decline(game: Game, player: string): Decision {
  if (!game.invitation && sideOf(game, player)) return refuse('not_open', phrase('seat.you_joined'));
  if (awaitedPlayer(game) !== player) return refuse('not_invited', phrase('seat.not_yours_to_decline'));
  return declineInvitation(game);
}

/** For someone who has shown that the invitation is theirs. */
export function declineInvitation(game: Game): Decision {
  if (!game.invitation) return refuse('not_open', phrase('seat.taken'));
  if (game.finished) return game.finished.result.cause === 'declined' ? [] : gameOver();
  return [abort(game, 'declined', [openSide(game)])];
}

export function cancel(game: Game, side: Side): Decision {
  if (game.finished) return game.finished.result.cause === 'cancelled' ? [] : gameOver();
  if (!game.invitation) return refuse('not_open', phrase('seat.opponent_joined'));
  return [abort(game, 'cancelled', [side])];
}
