import { createRemoteJWKSet, errors, type JWTVerifyGetKey, jwtVerify } from 'jose';
import * as z from 'zod';
import type { Instant } from '../../shared/time/instant.ts';
import { Unavailable } from './unavailable.ts';

export interface Identity {
  readonly issuer: string;
  readonly subject: string;
}

/** Whose ID token this is; null if the issuer did not make it for us, or it has expired. */
export type VerifyIdentity = (idToken: string, now: Instant) => Promise<Identity | null>;

const Discovery = z.object({ issuer: z.string(), jwks_uri: z.url() });
const ALGORITHMS = ['RS256', 'PS256', 'ES256', 'EdDSA'];

async function discover(issuerUrl: string): Promise<{ issuer: string; keys: JWTVerifyGetKey }> {
  const base = issuerUrl.replace(/\/$/, '');
  const response = await fetch(`${base}/.well-known/openid-configuration`, { signal: AbortSignal.timeout(5000) });
  const { issuer, jwks_uri } = Discovery.parse(await response.json());
  if (issuer.replace(/\/$/, '') !== base) throw new Error(`${issuerUrl} calls itself ${issuer}`);
  return { issuer, keys: createRemoteJWKSet(new URL(jwks_uri)) };
}

/** jose reports a key set that it could not fetch as a timeout, as invalid, or with its plain base error. */
function isFaultOfToken(error: unknown): boolean {
  const ofIssuer = [errors.JOSEError.code, errors.JWKSTimeout.code, errors.JWKSInvalid.code];
  return error instanceof errors.JOSEError && !ofIssuer.includes(error.code);
}

export function identityIssuer({ issuer: issuerUrl, audience }: { issuer: string; audience: string }): VerifyIdentity {
  let discovered: Awaited<ReturnType<typeof discover>> | undefined;
  return async (idToken, now) => {
    try {
      discovered ??= await discover(issuerUrl);
      const { issuer, keys } = discovered;
      const { payload } = await jwtVerify(idToken, keys, {
        algorithms: ALGORITHMS,
        issuer,
        audience,
        requiredClaims: ['exp', 'sub'],
        currentDate: new Date(now),
        clockTolerance: 30,
      });
      return payload.sub ? { issuer, subject: payload.sub } : null;
    } catch (error) {
      if (isFaultOfToken(error)) return null;
      throw new Unavailable('The OpenID Connect issuer', error);
    }
  };
}
