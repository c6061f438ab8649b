import { join } from 'node:path';
import { afterAll } from 'vitest';
import { withInstallation } from '../../infra/cli/installation.ts';
import { restoreFrom } from '../../infra/cli/operations.ts';
import { removeFolder, startService, temporaryFolder } from './service.ts';

/** Data folders by name for the tests of a file, with ways to serve and operate them. */
export function useClubs() {
  const root = temporaryFolder();
  afterAll(() => removeFolder(root));

  async function operate(name, operation, needs = {}) {
    let said;
    await withInstallation({ FIELDPOST_DATA: join(root, name) }, needs, async (installation) => {
      said = await operation(installation);
    });
    return said;
  }

  const serve = (name, overrides = {}) =>
    startService({ FIELDPOST_DATA: join(root, name), FIELDPOST_PUBLIC_URL: 'https://club.example' }, overrides);

  const restoreTo = (name, file) => operate(name, (at) => restoreFrom(at, file), { creates: true });

  return { root, operate, serve, restoreTo };
}
