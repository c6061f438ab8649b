import { afterAll, afterEach, beforeAll } from 'vitest';
import { startService } from './service.ts';

/** One service for all the tests of a file. */
export function useService(variables = {}) {
  const service = {};
  beforeAll(async () => Object.assign(service, await startService(variables)));
  afterEach(() => service.store.reset());
  afterAll(() => service.stop());
  return service;
}
