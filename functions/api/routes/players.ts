import * as z from 'zod';
import { exchangeIdToken } from '../../services/players/outside-identity.ts';
import { setPreferences, showMe } from '../../services/players/profile.ts';
import { register } from '../../services/players/registration.ts';
import { type Route, route } from '../route.ts';
import { Me, SignedIn } from '../schemas/players.ts';
import { Reveal } from '../schemas/terms.ts';
import { Email, Handle } from '../schemas/values.ts';

export const playerRoutes: readonly Route[] = [
  route({
    name: 'register',
    method: 'post',
    path: '/v1/players',
    summary: 'Make an account',
    description: 'A handle is public, and is never changed or reused. The token has every scope and lasts a year.',
    access: 'self?',
    body: z.strictObject({ handle: Handle, email: Email.optional() }),
    status: 201,
    answer: SignedIn,
    refusals: ['handle_taken'],
    handle: ({ deps, body, address }) => register(deps, { ...body, address }),
  }),
  route({
    name: 'signInWithIdToken',
    method: 'post',
    path: '/v1/sign-in/oidc',
    summary: 'Exchange an OpenID Connect ID token for a token',
    description: 'The first time, send a `handle` for a new account, or the bearer token of the account to link.',
    access: 'account?',
    body: z.strictObject({ idToken: z.string().max(16_384), handle: Handle.optional() }),
    answer: SignedIn,
    refusals: ['not_found', 'handle_required', 'handle_taken', 'identity_linked', 'limit_reached'],
    handle: ({ deps, body, caller, address }) => exchangeIdToken(deps, { ...body, caller, address }),
  }),
  route({
    name: 'getMe',
    method: 'get',
    path: '/v1/me',
    summary: 'My account, and what this token may do',
    access: 'self',
    answer: Me,
    handle: ({ caller }) => showMe(caller),
  }),
  route({
    name: 'updateMe',
    method: 'patch',
    path: '/v1/me',
    summary: 'Change my preferences',
    access: 'account',
    body: z.strictObject({ email: Email.nullable(), reveal: Reveal, chat: z.boolean() }).partial(),
    answer: Me,
    handle: ({ deps, caller, body }) => setPreferences(deps, caller, body),
  }),
];
