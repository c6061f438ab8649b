import type { Summary } from '../../../shared/game/shown.ts';
import type { Side } from '../../../shared/rules/index.ts';
import type { Deps } from '../platform/deps.ts';
import { ID_LENGTH } from '../platform/ids.ts';
import { readCode, signCode } from '../platform/signed-codes.ts';

// The signed part of an address before its `@`: a letter for its kind, what it refers to, and a signature.

const PURPOSE = 'mail address';

export type Recipient =
  | { readonly kind: 'game'; readonly game: string; readonly side: Side; readonly moment: string }
  | { readonly kind: 'letter'; readonly id: string }
  | { readonly kind: 'bounce'; readonly digest: string };

/** The point in a game for which a reply holds. */
export function momentOf({ status, ply, you }: Summary): string {
  if (!you) return 'invited';
  return status === 'open' || status === 'setup' ? 'setup' : `p${ply}`;
}

export function localPartFor(deps: Deps, to: Recipient): Promise<string> {
  if (to.kind === 'game') return signCode(deps, PURPOSE, `${to.side.charAt(0)}${to.game}${to.moment}`);
  return signCode(deps, PURPOSE, to.kind === 'letter' ? `l${to.id}` : `x${to.digest}`);
}

export async function recipientOf(deps: Deps, address: string): Promise<Recipient | null> {
  const payload = await readCode(deps, PURPOSE, address.replace(/@.*/s, ''));
  if (!payload) return null;
  const [kind, rest] = [payload.charAt(0), payload.slice(1)];
  if (kind === 'l') return { kind: 'letter', id: rest };
  if (kind === 'x') return { kind: 'bounce', digest: rest };
  return {
    kind: 'game',
    side: kind === 'r' ? 'red' : 'blue',
    game: rest.slice(0, ID_LENGTH),
    moment: rest.slice(ID_LENGTH),
  };
}
