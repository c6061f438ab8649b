import { randomInt } from 'node:crypto';
import { levelOf } from '../../../shared/computer/levels.ts';
import type { Created, Invitee } from '../../../shared/game/events.ts';
import type { View } from '../../../shared/game/shown.ts';
import type { Terms } from '../../../shared/game/terms.ts';
import { viewOf } from '../../../shared/game/view.ts';
import { isRefused, type Refused, refuse } from '../../../shared/refusals/index.ts';
import { bySide, chooseRules, type Rules, type Side } from '../../../shared/rules/index.ts';
import type { Language } from '../../../shared/words/languages.ts';
import { phrase, untranslated } from '../../../shared/words/phrase.ts';
import { type Account, findAccount, unknownPlayer } from '../accounts/account.ts';
import { digestOf, ownerOf } from '../accounts/addresses.ts';
import { checkUnblocked, eitherBlocks } from '../accounts/blocking.ts';
import { GAME_LOG } from '../games/game-log.ts';
import { draftLetter } from '../outbox/letters.ts';
import { MAIL_QUOTAS } from '../outbox/mail-quotas.ts';
import type { Deps } from '../platform/deps.ts';
import { type Idempotency, idFor, keyReused } from '../platform/idempotency.ts';
import { derivedId } from '../platform/ids.ts';
import { readEvents } from '../platform/logs/log.ts';
import { transact } from '../platform/logs/transact.ts';
import { first } from '../platform/paging.ts';
import { spend } from '../platform/quota.ts';
import { checkGameLimit } from './game-limit.ts';

export type WantedTerms = Omit<Terms, 'rules'> & { readonly rules?: Partial<Rules> };

export interface GameRequest extends WantedTerms {
  readonly side: Side | 'random';
  readonly opponent?: string | null;
  /** Of the invitation to an address. */
  readonly language?: Language;
  readonly byLink?: boolean;
  /** How long the open seat waits. */
  readonly expiresIn: number;
}

export function chooseTerms(wanted: WantedTerms): Terms | Refused {
  const { variant, clock, timeout, allowLeave, pauseWeekends, visibility, rated } = wanted;
  const rules = chooseRules(variant, wanted.rules);
  return isRefused(rules) ? rules : { variant, rules, clock, timeout, allowLeave, pauseWeekends, visibility, rated };
}

export function randomSide(): Side {
  return randomInt(2) === 0 ? 'red' : 'blue';
}

async function inviteeOf(
  deps: Deps,
  creator: Account,
  { opponent, byLink, rated }: GameRequest,
): Promise<Invitee | Refused> {
  if (opponent && byLink) return refuse('invalid_request', untranslated('Send either opponent or byLink, not both.'));
  if (rated && levelOf(opponent)) return refuse('invalid_request', phrase('game.computer_unrated'));
  if (!opponent) return byLink ? 'link' : 'anyone';
  if (opponent.includes('@')) {
    if (!deps.settings.mailDomain) return refuse('invalid_request', phrase('invitation.no_mail'));
    // The address stays out of the log: its mail carries the link to the seat.
    return (await spend(deps, MAIL_QUOTAS.requests, creator.handle)) ?? 'link';
  }
  const account = await findAccount(deps, opponent);
  if (!account) return unknownPlayer(opponent);
  if (account.handle === creator.handle) return refuse('own_game', phrase('invitation.yourself'));
  return checkUnblocked(creator, account) ?? { player: account.handle };
}

/** Drafts the letter, and finds the member who is to see the invitation among their games. */
async function inviteAddress(
  deps: Deps,
  creator: Account,
  game: string,
  address: string,
  language: Language | undefined,
): Promise<Pick<Created, 'letter' | 'addressee'>> {
  const letter = derivedId(creator.secret, game, address);
  await draftLetter(deps, letter, { kind: 'invitation', by: creator.handle, address, to: { game }, language });
  const owner = await ownerOf(deps, digestOf(address));
  const isWelcome = owner && owner.handle !== creator.handle && !eitherBlocks(creator, owner);
  return { letter, addressee: isWelcome ? owner.handle : undefined };
}

export async function createGame(
  deps: Deps,
  creator: Account,
  request: GameRequest,
  idempotency?: Idempotency,
): Promise<View | Refused> {
  const id = idFor(creator, 'game', idempotency);
  const head = await transact(deps, GAME_LOG, id, async (game, now) => {
    if (game) {
      const created = await first(readEvents(deps.table, GAME_LOG, id, { pageSize: 1 }));
      return created?.type === 'created' && created.request === idempotency?.request ? [] : keyReused();
    }
    const terms = chooseTerms(request);
    if (isRefused(terms)) return terms;
    const to = await inviteeOf(deps, creator, request);
    if (isRefused(to)) return to;
    const full = await checkGameLimit(deps, creator.handle);
    if (full) return full;
    const own = request.side === 'random' ? randomSide() : request.side;
    const computer = typeof to === 'object' && levelOf(to.player) ? to.player : null;
    const created: Created = {
      type: 'created',
      id,
      terms,
      seats: bySide((side) => (side === own ? creator.handle : computer)),
      invitation: computer ? null : { to, expiresAt: now + request.expiresIn },
      ...(request.opponent?.includes('@') &&
        (await inviteAddress(deps, creator, id, request.opponent, request.language))),
      request: idempotency?.request,
    };
    return [created];
  });
  return isRefused(head) ? head : viewOf(head.state, creator.handle);
}

/** Creates a game that another log has decided on, unless it is there already. */
export async function ensureGame(deps: Deps, game: Omit<Created, 'type' | 'invitation'>): Promise<void> {
  await transact(deps, GAME_LOG, game.id, (found) => (found ? [] : [{ type: 'created', ...game, invitation: null }]));
}
