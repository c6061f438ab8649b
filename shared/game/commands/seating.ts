import { refuse } from '../../refusals/index.ts';
import type { Side } from '../../rules/index.ts';
import { type Game, invitedPlayer, sideOf } from '../state.ts';
import { abort, type Decision, gameOver } from './decision.ts';

function openSide(game: Game): Side {
  return game.seats.red.player === null ? 'red' : 'blue';
}

export function join(game: Game, player: string, hasLink: boolean): Decision {
  const seated = sideOf(game, player) !== null;
  if (seated && !game.invitation) return [];
  if (game.finished) return gameOver();
  if (seated) return refuse('own_game', 'You cannot take both seats; wait for an opponent.');
  if (!game.invitation) return refuse('not_open', 'Both seats are taken.');
  const { to } = game.invitation;
  if (!(to === 'anyone' || (to === 'link' && hasLink) || invitedPlayer(game) === player)) {
    return refuse('not_invited', 'The open seat is kept for someone else.');
  }
  return [{ type: 'joined', side: openSide(game), player }];
}

export function decline(game: Game, player: string): Decision {
  if (!game.invitation && sideOf(game, player)) return refuse('not_open', 'You have joined; resign to leave the game.');
  if (invitedPlayer(game) !== player) return refuse('not_invited', 'Only the invited player can decline.');
  if (game.finished) return game.finished.result.cause === 'declined' ? [] : gameOver();
  return [abort(game, 'declined', [openSide(game)])];
}

export function cancel(game: Game, side: Side): Decision {
  if (game.finished) return game.finished.result.cause === 'cancelled' ? [] : gameOver();
  if (!game.invitation) return refuse('not_open', 'Your opponent has joined; resign to leave the game.');
  return [abort(game, 'cancelled', [side])];
}
