import { existsSync } from 'node:fs';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { ClassicLevel } from 'classic-level';
import { fromAttributes } from '../../functions/adapters/table/dynamodb/attributes.ts';
import type { Item } from '../../functions/adapters/table/item.ts';
import { Unavailable } from '../../functions/adapters/unavailable.ts';
import { SetupFault } from '../../functions/services/platform/settings.ts';
import { databaseFile, inUse, openDatabaseIn, renameDurably } from './data-folder.ts';
import { progressIn } from './progress.ts';

// Release 0.1.0 kept its tables in a LevelDB, as dynalite lays them out. Their items are copied to databases in a
// folder aside, and renaming the old one is the single step that says that the copy is whole. A conversion that is
// cut off before that step starts again, and one that is cut off after it only has files left to move.

const [OLD, DRAFTS, COPIED] = ['table', 'converting', 'table.converted'];
const MARKERS = ['running.json', 'stopped-cleanly'];
const ITEMS_IN_A_COMMIT = 1000;

export function needsConversion(folder: string): boolean {
  return [OLD, COPIED].some((name) => existsSync(join(folder, name)));
}

function within(prefix: string): { gte: string; lt: string } {
  return { gte: prefix, lt: `${prefix}\uffff` };
}

function itemFrom(json: string): Item {
  const { blob, ...attributes } = JSON.parse(json);
  return { ...fromAttributes(attributes), blob: blob && Buffer.from(blob.B, 'base64') };
}

async function openOld(folder: string): Promise<ClassicLevel> {
  const { ClassicLevel } = await import('classic-level');
  const old = new ClassicLevel(join(folder, OLD), { createIfMissing: false });
  await old.open().catch(({ cause }: { cause?: NodeJS.ErrnoException }) => {
    if (cause?.code === 'LEVEL_LOCKED') throw inUse(folder);
    throw new SetupFault(`The database in ${join(folder, OLD)} cannot be opened: ${cause?.message}.`);
  });
  return old;
}

/** Only the items are read. A kill could leave the old indexes wrong, and SQLite makes its own. */
async function copyTable(old: ClassicLevel, name: string, drafts: string): Promise<number> {
  const [table, progress] = [await openDatabaseIn(drafts, name), progressIn('items')];
  const items = old.values(within(`item-${name}~`));
  try {
    for (
      let some = await items.nextv(ITEMS_IN_A_COMMIT);
      some.length > 0;
      some = await items.nextv(ITEMS_IN_A_COMMIT)
    ) {
      await Promise.all(some.map((json) => table.put(itemFrom(json))));
      progress(items.count);
    }
    return items.count;
  } finally {
    await Promise.all([items.close(), table.close()]);
  }
}

async function copyTables(folder: string): Promise<void> {
  const [old, drafts] = [await openOld(folder), join(folder, DRAFTS)];
  try {
    const names = (await old.keys(within('table~')).all()).map((key) => key.replace('table~', ''));
    const clash = names.map((name) => databaseFile(folder, name)).find(existsSync);
    if (clash)
      throw new SetupFault(
        `Both ${clash} and ${join(folder, OLD)}, from release 0.1.0, hold a database. Move away the one that you do not want.`,
      );
    console.error(`Converting ${folder} from release 0.1.0 to SQLite. If this is cut off, it starts again.`);
    await rm(drafts, { recursive: true, force: true });
    await mkdir(drafts, { mode: 0o700 });
    for (const name of names)
      console.error(`Converted ${await copyTable(old, name, drafts)} items of the table ${name}.`);
  } catch (error) {
    await rm(drafts, { recursive: true, force: true });
    if (!(error instanceof Unavailable)) throw error;
    throw new SetupFault(`${folder} could not be converted, and is as it was. It needs room for a second copy`, {
      cause: error.cause,
    });
  } finally {
    await old.close();
  }
}

/** The caller must hold the folder's lock. The old files go in the end, since erasing an account would not reach them. */
export async function convertFolder(folder: string): Promise<void> {
  const inFolder = (...names: string[]): string => join(folder, ...names);
  if (!existsSync(inFolder(COPIED))) {
    await copyTables(folder);
    await renameDurably(inFolder(OLD), inFolder(COPIED));
  }
  for (const name of existsSync(inFolder(DRAFTS)) ? await readdir(inFolder(DRAFTS)) : [])
    await renameDurably(inFolder(DRAFTS, name), inFolder(name));
  for (const name of [DRAFTS, ...MARKERS, COPIED]) await rm(inFolder(name), { recursive: true, force: true });
}
