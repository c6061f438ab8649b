export const SCOPES = ['read', 'play', 'setups', 'webhooks', 'leagues', 'account'] as const;
export type Scope = (typeof SCOPES)[number];

/** All that a token for one game can hold. */
export const GAME_SCOPES: readonly Scope[] = ['read', 'play'];

/** Every move answers with the player's view, so whoever may play may read. */
export function allows(held: readonly Scope[], needed: Scope): boolean {
  return held.includes(needed) || (needed === 'read' && held.includes('play'));
}
