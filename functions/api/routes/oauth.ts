import * as z from 'zod';
import { SCOPES } from '../../../shared/players/scopes.ts';
import { refuse } from '../../../shared/refusals/index.ts';
import { untranslated } from '../../../shared/words/phrase.ts';
import {
  answerRequest,
  authorizeDevice,
  collectToken,
  DEVICE_GRANT,
  describeRequest,
} from '../../services/sign-in/device-flow.ts';
import { type Route, route } from '../route.ts';
import { line, openEnum } from '../schemas/values.ts';

const text = z.string();
const texts = z.array(text);

export const oauthRoutes: readonly Route[] = [
  route({
    name: 'getOAuthMetadata',
    method: 'get',
    path: '/.well-known/oauth-authorization-server',
    summary: 'What an OAuth library needs to know (RFC 8414)',
    access: 'self?',
    answer: z.object({
      ...{ issuer: text, device_authorization_endpoint: text, token_endpoint: text, scopes_supported: texts },
      ...{
        grant_types_supported: texts,
        response_types_supported: texts,
        token_endpoint_auth_methods_supported: texts,
      },
    }),
    handle: ({ deps: { settings } }) => ({
      issuer: settings.publicUrl,
      device_authorization_endpoint: `${settings.publicUrl}/v1/oauth/device`,
      token_endpoint: `${settings.publicUrl}/v1/oauth/token`,
      scopes_supported: SCOPES,
      grant_types_supported: [DEVICE_GRANT],
      response_types_supported: [],
      token_endpoint_auth_methods_supported: ['none'],
    }),
  }),
  route({
    name: 'authorizeDevice',
    method: 'post',
    path: '/v1/oauth/device',
    summary: 'Ask a player for a token (RFC 8628)',
    description: "`client_id` is your app's name, as the player will see it. By default the scope is `read play`.",
    access: 'self?',
    oauth: true,
    body: z.object({ client_id: line(60), scope: text.max(200).optional() }),
    answer: z.object({
      ...{ device_code: text, user_code: text, verification_uri: text, verification_uri_complete: text },
      ...{ expires_in: z.int(), interval: z.int() },
    }),
    refusals: ['invalid_scope'],
    handle: ({ deps, body }) => authorizeDevice(deps, body.client_id, body.scope),
  }),
  route({
    name: 'collectToken',
    method: 'post',
    path: '/v1/oauth/token',
    summary: 'Collect the token, once the player has approved',
    access: 'self?',
    oauth: true,
    body: z.object({ grant_type: text, device_code: text.max(200).default(''), client_id: line(60).optional() }),
    answer: z.object({ access_token: text, token_type: z.literal('Bearer'), expires_in: z.int(), scope: text }),
    refusals: [
      'authorization_pending',
      'slow_down',
      'access_denied',
      'expired_token',
      'invalid_grant',
      'unsupported_grant_type',
    ],
    handle: ({ deps, body }) =>
      body.grant_type === DEVICE_GRANT
        ? collectToken(deps, body.client_id, body.device_code)
        : refuse('unsupported_grant_type', untranslated(`The one grant is ${DEVICE_GRANT}.`)),
  }),
  route({
    name: 'getDeviceRequest',
    method: 'get',
    path: '/v1/oauth/requests/{userCode}',
    summary: 'What an app is asking for',
    access: 'account',
    answer: z.object({ app: text, scopes: z.array(openEnum(SCOPES)) }),
    handle: ({ deps, params }) => describeRequest(deps, params.userCode),
  }),
  route({
    name: 'answerDeviceRequest',
    method: 'post',
    path: '/v1/oauth/requests/{userCode}',
    summary: 'Approve or deny an app',
    access: 'account',
    body: z.strictObject({ approve: z.boolean() }),
    refusals: ['limit_reached'],
    handle: ({ deps, caller, params, body }) => answerRequest(deps, caller, params.userCode, body.approve),
  }),
];
