import createFetchClient, { type Client } from 'openapi-fetch';
import type { components, paths } from './schema.gen.ts';

export type Schemas = components['schemas'];
export type FieldpostClient = Client<paths>;

/** A typed client for every route of `openapi.yaml`. Without a token it is a spectator. */
export function createClient(baseUrl: string, token?: string): FieldpostClient {
  return createFetchClient<paths>({ baseUrl, headers: token ? { authorization: `Bearer ${token}` } : {} });
}
