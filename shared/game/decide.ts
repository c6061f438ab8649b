import { type Refused, refuse } from '../refusals/index.ts';
import { type Move, opposite, type Side } from '../rules/index.ts';
import type { Instant } from '../time/instant.ts';
import { phrase } from '../words/phrase.ts';
import { acceptDraw, declineDraw, offerDraw, resign } from './commands/conceding.ts';
import type { Decision } from './commands/decision.ts';
import { move } from './commands/moving.ts';
import { cancel, decline, join } from './commands/seating.ts';
import { reveal, type SetupOffer, setUp } from './commands/setting-up.ts';
import { addTime, claim } from './commands/timing.ts';
import { awaitedPlayer, type Game, sideOf } from './state.ts';
import type { Reveal } from './terms.ts';

type SeatedCommand =
  | { readonly type: 'cancel' | 'resign' | 'offer_draw' | 'accept_draw' | 'decline_draw' | 'claim' }
  | ({ readonly type: 'set_up' } & SetupOffer)
  | { readonly type: 'move'; readonly move: Move; readonly afterPly: number }
  | { readonly type: 'give_time'; readonly amount: number; readonly key?: string }
  | { readonly type: 'reveal'; readonly to: Reveal };

export type Command =
  SeatedCommand | { readonly type: 'join'; readonly hasLink: boolean } | { readonly type: 'decline' };

/** The same for a game that does not exist and for one that the caller may not know of. */
export function noSuchGame(): Refused {
  return refuse('not_found', phrase('game.not_found'));
}

export function notAPlayer(): Refused {
  return refuse('not_a_player', phrase('seat.not_yours'));
}

export function mayKnowOf(game: Game, viewer: string | null): boolean {
  if (game.terms.visibility === 'public') return true;
  return (
    viewer !== null && (sideOf(game, viewer) !== null || awaitedPlayer(game) === viewer || game.imported?.by === viewer)
  );
}

/** The events that a player's command causes, or why it is refused. */
export function decide(game: Game, player: string, command: Command, now: Instant): Decision {
  // Whoever was given the id of a private game that is open to anyone has been invited.
  const asked = command.type === 'join' && !game.finished && game.invitation;
  const invited = asked && (asked.to === 'anyone' || command.hasLink);
  if (!invited && !mayKnowOf(game, player)) return noSuchGame();

  if (command.type === 'join') return join(game, player, command.hasLink);
  if (command.type === 'decline') return decline(game, player);
  const side = sideOf(game, player);
  return side ? decideFor(game, side, command, now) : notAPlayer();
}

function decideFor(game: Game, side: Side, command: SeatedCommand, now: Instant): Decision {
  switch (command.type) {
    case 'cancel':
      return cancel(game, side);
    case 'set_up':
      return setUp(game, side, command);
    case 'move':
      return move(game, side, command.move, command.afterPly);
    case 'resign':
      return resign(game, side);
    case 'offer_draw':
      return offerDraw(game, side);
    case 'accept_draw':
      return acceptDraw(game, side);
    case 'decline_draw':
      return declineDraw(game, side);
    case 'claim':
      return claim(game, side, now);
    case 'give_time':
      return addTime(game, opposite(side), command.amount, command.key, now);
    case 'reveal':
      return reveal(game, side, command.to);
  }
}
