import { errors, jwtVerify, SignJWT } from 'jose';
import { type Refused, refuse } from '../../../shared/refusals/index.ts';
import type { Grant } from '../accounts/account.ts';
import type { Deps } from '../platform/deps.ts';

// Neither names the service's address, so tokens keep working when a club moves to another host.
const ISSUER = 'fieldpost';
const AUDIENCE = 'fieldpost-api';

export interface Claims {
  readonly handle: string;
  readonly grantId: string;
  /** Of a token for one game. */
  readonly limit?: { readonly game: string; readonly expiresAt: number };
}

export async function signToken(deps: Deps, handle: string, grant: Grant): Promise<string> {
  const { current } = await deps.keyring();
  return new SignJWT({ scope: grant.scopes.join(' '), game: grant.game ?? undefined })
    .setProtectedHeader({ alg: 'HS256', typ: 'JWT', kid: current.id })
    .setIssuer(ISSUER)
    .setAudience(AUDIENCE)
    .setSubject(handle)
    .setJti(grant.id)
    .setIssuedAt(new Date(deps.now()))
    .setExpirationTime(new Date(grant.expiresAt))
    .sign(current.hmac);
}

/** Whom a token names. Whether it has been revoked only the account can tell. */
export async function verifyToken(deps: Deps, token: string): Promise<Claims | Refused> {
  const keyring = await deps.keyring();
  try {
    const { payload } = await jwtVerify<{ sub: string; jti: string; exp: number; game?: string }>(
      token,
      ({ kid }) => (keyring.all.find(({ id }) => id === kid) ?? keyring.current).hmac,
      {
        algorithms: ['HS256'],
        issuer: ISSUER,
        audience: AUDIENCE,
        requiredClaims: ['exp', 'sub', 'jti'],
        currentDate: new Date(deps.now()),
      },
    );
    return {
      handle: payload.sub,
      grantId: payload.jti,
      limit: payload.game ? { game: payload.game, expiresAt: payload.exp * 1000 } : undefined,
    };
  } catch (error) {
    if (error instanceof errors.JWTExpired) return refuse('invalid_token', 'This token has expired. Sign in again.');
    if (error instanceof errors.JOSEError) return refuse('invalid_token', 'This service did not issue that token.');
    throw error;
  }
}
