import { join } from 'node:path';
import { ClassicLevel } from 'classic-level';
import dynalite from 'dynalite';
import { SetupFault } from '../../functions/services/platform/settings.ts';
import { stoppedCleanly } from './data-folder.ts';
import { close, listen } from './listening.ts';
import { rebuildIndexes } from './rebuild-indexes.ts';

export interface EmbeddedStore {
  readonly endpoint: string;
  stop(): Promise<void>;
}

/** dynalite opens its database in the background and hides why that failed, so it is opened here first. */
async function open(folder: string, path: string): Promise<ClassicLevel> {
  const database = new ClassicLevel(path);
  try {
    await database.open();
    return database;
  } catch (error) {
    const { cause } = error as { cause?: NodeJS.ErrnoException };
    if (cause?.code === 'LEVEL_LOCKED') throw new SetupFault(`${folder} is in use by another Fieldpost process.`);
    throw new SetupFault(`The database in ${folder} cannot be opened: ${cause?.message ?? error}`);
  }
}

/**
 * dynalite ends a query by calling its iterator's `return`, if there is one. Level's iterators have only `close`, so
 * each query would keep its memory and its files until the process ends. This gives them the method.
 */
async function letQueriesEnd(database: ClassicLevel): Promise<void> {
  const sample = database.values();
  Object.getPrototypeOf(sample).return = function (this: typeof sample): Promise<void> {
    return this.close();
  };
  await sample.close();
}

/** DynamoDB's stand-in, on loopback, with its data in the folder. */
export async function startEmbeddedStore(folder: string): Promise<EmbeddedStore> {
  const path = join(folder, 'table');
  const database = await open(folder, path);
  if (!stoppedCleanly(folder)) await rebuildIndexes(database);
  await letQueriesEnd(database);
  await database.close();
  const server = dynalite({ path, createTableMs: 0 });
  return { endpoint: await listen(server, '127.0.0.1', 0), stop: () => close(server) };
}
