import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Item } from '#adapters/table/item.ts';
import { raiseFormat } from '#adapters/table/sqlite/database.ts';
import { backupLines, holdsPlay } from '#services/operating/backup.ts';
import { isAboutToMigrate, migrateNow } from '#services/operating/migrations/migrate.ts';
import { UPGRADE_BACKUP_DAYS } from '#services/operating/retention.ts';
import type { Deps } from '#services/platform/deps.ts';
import { outagesUpTo } from '#services/platform/outages.ts';
import { SetupFault } from '#services/platform/settings.ts';
import { DAY } from '#shared/time/duration.ts';
import type { Instant } from '#shared/time/instant.ts';
import { writeBackup } from './backup-file.ts';
import { backupsIn, placeFor } from './backup-folder.ts';
import { databaseFile, keyFileIn } from './data-folder.ts';
import type { LocalSettings } from './local-settings.ts';
import { progressIn } from './progress.ts';

const SERIES = 'before-upgrade';

export type Folders = Pick<LocalSettings, 'folder' | 'backupFolder'>;

function ownFolder({ folder }: Folders): string {
  return join(folder, 'backups');
}

/** The way back from a conversion or a migration, neither of which may begin without it. Gives the file. */
export async function backUpBeforeUpgrade(folders: Folders, items: AsyncIterable<Item>, now: Instant): Promise<string> {
  const into = folders.backupFolder ?? ownFolder(folders);
  try {
    const file = await placeFor(into, SERIES, now);
    await writeBackup(file, backupLines(items, await keyFileIn(folders.folder).read(), progressIn('items backed up')));
    console.error(`Backed up to ${file} before upgrading the data. It is deleted after ${UPGRADE_BACKUP_DAYS} days.`);
    return file;
  } catch (cause) {
    throw new SetupFault(
      `The data was not upgraded, since no backup could be made in ${into} first. Mend that, or set FIELDPOST_BACKUP_DIR to another folder`,
      { cause },
    );
  }
}

export async function migrateAfterBackup(deps: Deps, folders: Folders): Promise<void> {
  if (await isAboutToMigrate(deps.table)) {
    if (await holdsPlay(deps.table)) await backUpBeforeUpgrade(folders, deps.table.scan(), deps.now());
    const file = databaseFile(folders.folder, deps.settings.table);
    if (existsSync(file)) raiseFormat(file);
  }
  await migrateNow(deps);
}

/** Outages do not age a backup, and a clock that has jumped forward counts as one. */
export async function dropUpgradeBackups(deps: Deps, folders: Folders): Promise<void> {
  const now = deps.now();
  const outages = await outagesUpTo(deps, now);
  const downSince = (at: Instant): number =>
    outages.reduce((sum, { from, until }) => sum + Math.max(0, Math.min(until, now) - Math.max(from, at)), 0);
  for (const folder of [ownFolder(folders), folders.backupFolder ?? []].flat())
    for (const { file, at } of await backupsIn(folder, SERIES))
      if (now - at - downSince(at) >= UPGRADE_BACKUP_DAYS * DAY) await rm(file, { force: true });
}
