import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import { fail, ok, type Result } from '../sketch/result.ts';
import { readable, readRecord, type SketchRecord } from './record.ts';

/** The record's id, the version's time, and 1 if it stood before a large deletion. */
type VersionKey = [string, number, number];

/** Values are unknown until read: a newer Fractile may have written them, or a fault. */
interface Stores extends DBSchema {
  records: { key: string; value: unknown; indexes: { writer: string; title: string } };
  versions: { key: VersionKey; value: unknown };
  thumbnails: { key: string; value: unknown };
}

const stores = ['records', 'versions', 'thumbnails'] as const;

export type Database = IDBPDatabase<Stores>;
export type Change = IDBPTransaction<Stores, typeof stores, 'readwrite'>;

let connection: Promise<Database> | undefined;

function disconnect(): void {
  connection?.then((database) => database.close()).catch(() => undefined);
  connection = undefined;
}

/** Names no version, so that a database which a newer Fractile has extended still opens. */
function connect(): Promise<Database> {
  return openDB<Stores>('fractile', undefined, {
    upgrade(database) {
      const records = database.createObjectStore('records');
      records.createIndex('writer', 'writer');
      records.createIndex('title', 'sketch.title');
      database.createObjectStore('versions');
      database.createObjectStore('thumbnails');
    },
    blocking: disconnect,
    terminated: disconnect,
  });
}

const causes = new Map([
  ['QuotaExceededError', 'The browser’s storage for this site is full.'],
  ['TimeoutError', 'The browser’s storage does not answer.'],
]);

/** Storage may be full, denied or silent. Each of those comes back as a failure. */
export async function withDatabase<T>(
  work: (database: Database) => Promise<T>,
  patienceMs = 10_000,
): Promise<Result<T>> {
  const signal = AbortSignal.timeout(patienceMs);
  const silence = new Promise<never>((_, reject) => (signal.onabort = () => reject(signal.reason)));
  try {
    return ok(await Promise.race([(connection ??= connect()).then(work), silence]));
  } catch (error) {
    disconnect();
    const cause = causes.get((error as Error | null)?.name ?? '');
    return fail(cause ?? 'The browser does not let this site use its storage.');
  }
}

/** Makes all of a change or none of it, and answers once it is on the disk. */
export function changeDatabase<T>(work: (change: Change) => Promise<T>): Promise<Result<T>> {
  return withDatabase(async (database) => {
    const change = database.transaction(stores, 'readwrite', { durability: 'strict' });
    // IndexedDB undoes a change when a request fails, but commits what came before any other error.
    const undo = (error: unknown): never => {
      if (!change.error) change.abort();
      throw error;
    };
    const [result] = await Promise.all([work(change).catch(undo), change.done]);
    return result;
  });
}

export const versionsOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, Infinity]);

export function readableRecords(values: unknown[]): SketchRecord[] {
  return readable(values.map(readRecord));
}
