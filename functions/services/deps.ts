import type { Instant } from '../../shared/time/instant.ts';
import type { VerifyIdentity } from '../adapters/identity-issuer.ts';
import type { Keyring } from '../adapters/keyring.ts';
import type { Logger } from '../adapters/logger.ts';
import type { Table } from '../adapters/table/table.ts';
import type { Settings } from './settings.ts';

/** All that a use case may touch. The local server and the Lambdas differ only in how they fill this in. */
export interface Deps {
  readonly settings: Settings;
  readonly table: Table;
  readonly keyring: () => Promise<Keyring>;
  /** Absent unless an OpenID Connect issuer is configured. */
  readonly verifyIdentity?: VerifyIdentity;
  readonly now: () => Instant;
  readonly logger: Logger;
}
