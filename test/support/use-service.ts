import { afterAll, afterEach, beforeAll } from 'vitest';
import { startService } from './service.ts';

/** One service for all the tests of a file. */
export function useService(variables = {}) {
  const service = {};
  beforeAll(async () => Object.assign(service, await startService(variables)));
  afterEach(async () => {
    service.store.reset();
    service.workers.reactor.resume();
    await service.workers.idle();
  });
  afterAll(() => service.stop());
  return service;
}
