import { DatabaseSync, type DatabaseSyncInstance } from '@photostructure/sqlite';

// The binding has the API of `node:sqlite`, which can take its place once Node 20 need not be served.

export type Database = DatabaseSyncInstance;
export type Statement = ReturnType<Database['prepare']>;

/** How long a write waits for another process, such as the operator's command, to finish its own. */
const BUSY_WAIT_MS = 5000;
/** A release refuses a database of a higher format. Raise it in one whose data the release before would misread. */
const FORMAT = 2;

const SCHEMA = `
  CREATE TABLE IF NOT EXISTS items (
    pk TEXT NOT NULL, sk TEXT NOT NULL, data TEXT NOT NULL, version INTEGER, blob BLOB,
    listKey TEXT, listOrder TEXT, dueShard INTEGER, dueAt INTEGER, expiresAt INTEGER,
    PRIMARY KEY (pk, sk)
  );
  CREATE INDEX IF NOT EXISTS lists ON items (listKey, listOrder) WHERE listKey IS NOT NULL;
  CREATE INDEX IF NOT EXISTS due ON items (dueShard, dueAt, pk, sk) WHERE dueAt IS NOT NULL;
  PRAGMA user_version = ${FORMAT};`;

/** Opens a database, and makes it if it is missing. Every commit waits for the disk, and what is deleted is overwritten. */
export function openDatabase(file: string): Database {
  const database = new DatabaseSync(file, { timeout: BUSY_WAIT_MS });
  try {
    const format = database.prepare('PRAGMA user_version').get().user_version;
    if (format > FORMAT) throw new RangeError('it was written by a later release');
    database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;');
    // A long backup makes the write-ahead log grow, and this lets it shrink again.
    database.exec(`PRAGMA journal_size_limit = ${16 * 2 ** 20}`);
    // On macOS a plain sync stops at the drive's cache.
    database.exec('PRAGMA fullfsync = ON');
    if (format === 0) database.exec(`BEGIN IMMEDIATE; ${SCHEMA} COMMIT;`);
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

/** Keeps earlier releases out. Opening does not, so that they can still use a database that has not been upgraded. */
export function raiseFormat(file: string): void {
  const database = openDatabase(file);
  database.exec(`PRAGMA user_version = ${FORMAT}`);
  closeDatabase(database);
}

/** A second connection, whose reads all see the database as it was at the first of them. */
export function openSnapshot(file: string): Database {
  const database = new DatabaseSync(file, { readOnly: true, timeout: BUSY_WAIT_MS });
  database.exec('BEGIN');
  return database;
}

/**
 * The binding keeps a connection open until its statements have been collected as garbage. So this does what closing
 * would: it ends a transaction, and moves the write-ahead log into the database unless someone is using it.
 */
export function closeDatabase(database: Database): void {
  try {
    database.exec(database.isTransaction ? 'ROLLBACK' : 'PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE)');
  } catch {
    // On a full disk the log stays, and is as safe a place as the database.
  } finally {
    database.close();
  }
}

const SQLITE_BUSY = 5;

/**
 * Takes a lock that the system gives up when the process ends, however it ends. Gives the way to release it, or null
 * if someone else holds it.
 */
export function lockFile(file: string): (() => void) | null {
  const database = new DatabaseSync(file);
  try {
    database.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return () => database.close();
  } catch (error) {
    database.close();
    if ((error as { errcode?: number }).errcode === SQLITE_BUSY) return null;
    throw error;
  }
}
