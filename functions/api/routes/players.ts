import * as z from 'zod';
import { shownHandle } from '#services/accounts/account.ts';
import { openInvitation } from '#services/competitions/invitations/invitations.ts';
import { deleteAccount } from '#services/privacy/erasure.ts';
import { exportData } from '#services/privacy/export.ts';
import { setPreferences, showMe } from '#services/sign-in/preferences.ts';
import { register } from '#services/sign-in/registration.ts';
import { Me, SignedIn } from '#shared/answers/accounts.ts';
import { Reveal } from '#shared/answers/values.ts';
import { MAIL_CHOICES } from '#shared/players/mail-choices.ts';
import { MAX_PLAYER_NAME } from '#shared/players/names.ts';
import { refuse } from '#shared/refusals/index.ts';
import { phrase } from '#shared/words/phrase.ts';
import { type Route, route, routeTable } from '../route.ts';
import { ExportedItem } from '../schemas/export.ts';
import {
  Email,
  InvitationBrought,
  line,
  listOf,
  NewHandle,
  PAGE,
  TimeZone,
  WantedLanguage,
} from '../schemas/values.ts';

export const playerRoutes: readonly Route[] = routeTable({
  register: route('POST /v1/players', {
    summary: 'Sign up for an account',
    description:
      'A handle is public and is never reused. Only one that begins with `guest-` or `player-` can be replaced. The token has every scope and lasts a year. A repeat with the same `Idempotency-Key` of 32 random characters or more, within ten minutes, gives the token again.',
    access: 'self?',
    idempotent: true,
    body: z.strictObject({
      handle: NewHandle,
      email: Email.optional(),
      timeZone: TimeZone.optional(),
      language: WantedLanguage.optional().describe('By default, what `Accept-Language` asks for.'),
      invitation: InvitationBrought.optional(),
    }),
    status: 201,
    answer: SignedIn,
    refusals: ['handle_taken', 'registration_closed'],
    handle: async ({ deps, body, network, language, idempotency }) =>
      register(
        deps,
        { language, ...body, network, invitation: await openInvitation(deps, body.invitation) },
        idempotency,
      ),
  }),
  getMe: route('GET /v1/me', {
    summary: 'My account, and what this token may do',
    access: 'self',
    answer: Me,
    handle: ({ deps, caller, say }) => showMe(deps, caller, say),
  }),
  updateMe: route('PATCH /v1/me', {
    summary: 'Change my preferences',
    description:
      'Changing `email` needs a token with every scope. A confirmed address holds until the new one is confirmed.',
    access: 'account',
    body: z
      .strictObject({
        handle: NewHandle.describe('Replaces a handle that was made for me, once. It needs every scope.'),
        email: Email.nullable(),
        reveal: Reveal,
        chat: z.boolean(),
        autoLeave: z.boolean(),
        mail: z.enum(MAIL_CHOICES),
        timeZone: TimeZone,
        theme: z.string().max(24),
        language: WantedLanguage,
        name: line(MAX_PLAYER_NAME).nullable(),
        showName: z.boolean(),
        bot: z.boolean().describe('Setting it needs every scope, and cannot be undone.'),
      })
      .partial(),
    answer: Me,
    refusals: ['limit_reached', 'handle_taken', 'wrong_moment'],
    handle: ({ deps, caller, body, say }) => setPreferences(deps, caller, body, say),
  }),
  exportMyData: route('GET /v1/me/export', {
    summary: 'All that is kept about me',
    description: 'It gives only what the scopes of the token allow, so use one with every scope.',
    access: 'account',
    query: z.strictObject({ cursor: PAGE.cursor }),
    answer: listOf(ExportedItem),
    handle: ({ deps, caller, query }) => exportData(deps, caller, query.cursor),
  }),
  deleteMe: route('DELETE /v1/me', {
    summary: 'Delete my account',
    description: 'My running games are resigned. All games stay whole for my opponents, under my handle.',
    access: 'account',
    query: z.strictObject({ confirm: z.string().describe('My handle, since this cannot be undone.') }),
    handle: ({ deps, caller, player, query }) =>
      [player, shownHandle(caller.account)].some((handle) => handle.toLowerCase() === query.confirm.toLowerCase())
        ? deleteAccount(deps, caller.account)
        : refuse('invalid_request', phrase('account.not_your_handle')),
  }),
});
