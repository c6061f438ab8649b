import type { Instant, Logged, Timed } from '../../../shared/time/instant.ts';
import { type Item, sortable } from '../../adapters/table/item.ts';
import { shardOf } from '../../adapters/table/schema.ts';
import type { Table } from '../../adapters/table/table.ts';
import { first } from '../paging.ts';

/** What makes one sort of log differ from another. */
export interface LogKind<State, Event> {
  readonly name: string;
  readonly evolve: (state: State | null, event: Timed<Event>) => State;
  readonly snapshot: {
    readonly version: number;
    readonly pack: (state: State) => Uint8Array;
    readonly unpack: (bytes: Uint8Array) => State;
  };
}

/** A log as far as it has been read. */
export interface Head<State> {
  readonly state: State;
  /** The number of events. */
  readonly seq: number;
  readonly at: Instant;
}

/** The events of one command. Its key is the number of its first event, which is what rivals race for. */
interface Commit<Event> {
  readonly format: number;
  readonly at: Instant;
  readonly events: readonly Event[];
  readonly snapshot: number;
}

export const COMMIT_PREFIX = 'commit#';
const EVENT_FORMAT = 1;
/** So that the commit that holds a given event is never far before that event's number. */
const MAX_EVENTS_PER_COMMIT = 4;

export function logKey(kind: { readonly name: string }, id: string): string {
  return `${kind.name}#${id}`;
}

/** The list that holds the first commit of every log in a shard. */
export function logList(shard: number): string {
  return `logs#${shard}`;
}

function commitKey(firstSeq: number): string {
  return COMMIT_PREFIX + sortable(Math.min(firstSeq, 10 ** 10 - 1));
}

function eventsOf<Event>({ pk, sk, value }: Item<Commit<Event>>): Logged<Event>[] {
  if (value.format > EVENT_FORMAT) throw new RangeError(`${pk} was written by a later release`);
  const firstSeq = Number(sk.slice(COMMIT_PREFIX.length));
  return value.events.map((event, place) => ({ ...event, at: value.at, seq: firstSeq + place }));
}

/** The events that follow event number `after`, read only as far as they are consumed. */
export async function* readEvents<State, Event>(
  table: Table,
  kind: LogKind<State, Event>,
  id: string,
  { after = 0, pageSize = 500 } = {},
): AsyncGenerator<Logged<Event>> {
  const range = { prefix: COMMIT_PREFIX, after: commitKey(Math.max(0, after + 1 - MAX_EVENTS_PER_COMMIT)), pageSize };
  for await (const commit of table.query<Commit<Event>>(logKey(kind, id), range)) {
    yield* eventsOf(commit).filter(({ seq }) => seq > after);
  }
}

/** The state from the events alone. */
export async function replay<State, Event>(
  table: Table,
  kind: LogKind<State, Event>,
  id: string,
  upTo = Number.POSITIVE_INFINITY,
): Promise<Head<State> | null> {
  let head: Head<State> | null = null;
  for await (const event of readEvents(table, kind, id)) {
    if (event.seq > upTo) break;
    const state: State = kind.evolve(head ? head.state : null, event);
    head = { state, seq: event.seq, at: event.at };
  }
  return head;
}

/** The state after a commit, from its snapshot; from the events if the snapshot is not understood. */
async function headAt<State, Event>(
  table: Table,
  kind: LogKind<State, Event>,
  id: string,
  commit: Item<Commit<Event>>,
): Promise<Head<State> | null> {
  const seq = lastSeqOf(commit);
  if (commit.blob && commit.value.snapshot === kind.snapshot.version) {
    try {
      return { state: kind.snapshot.unpack(commit.blob), seq, at: commit.value.at };
    } catch {
      // A snapshot is only a cache, so a damaged one costs time and nothing else.
    }
  }
  return replay(table, kind, id, seq);
}

function newestCommit<Event>(table: Table, log: string): Promise<Item<Commit<Event>> | undefined> {
  return first(table.query<Commit<Event>>(log, { prefix: COMMIT_PREFIX, descending: true, pageSize: 1 }));
}

function lastSeqOf<Event>(commit: Item<Commit<Event>>): number {
  return eventsOf(commit).at(-1)?.seq ?? 0;
}

/** The number of events in a log of any kind. */
export async function lengthOf(table: Table, log: string): Promise<number> {
  const commit = await newestCommit(table, log);
  return commit ? lastSeqOf(commit) : 0;
}

/** The log's present state, in one read. */
export async function loadHead<State, Event>(
  table: Table,
  kind: LogKind<State, Event>,
  id: string,
): Promise<Head<State> | null> {
  const commit = await newestCommit<Event>(table, logKey(kind, id));
  return commit ? headAt(table, kind, id, commit) : null;
}

/** What has happened in a log since some commit, and the state that it has led to. */
export interface News<State, Event> extends Head<State> {
  readonly id: string;
  readonly events: readonly Logged<Event>[];
}

/** `after` is the number of some commit's last event. Null if nothing follows it. */
export async function readNews<State, Event>(
  table: Table,
  kind: LogKind<State, Event>,
  id: string,
  after: number,
): Promise<News<State, Event> | null> {
  const events: Logged<Event>[] = [];
  let newest: Item<Commit<Event>> | undefined;
  for await (newest of table.query<Commit<Event>>(logKey(kind, id), {
    prefix: COMMIT_PREFIX,
    after: commitKey(after),
  })) {
    events.push(...eventsOf(newest));
  }
  const head = newest && (await headAt(table, kind, id, newest));
  return head ? { ...head, id, events } : null;
}

/** Stores events after `head`. Null if another commit has taken that place. */
export async function append<State, Event>(
  table: Table,
  kind: LogKind<State, Event>,
  id: string,
  head: Head<State> | null,
  { events, at }: { events: readonly Event[]; at: Instant },
): Promise<Head<State> | null> {
  const [opening, ...rest] = events.map((event) => ({ ...event, at }));
  if (!opening || events.length > MAX_EVENTS_PER_COMMIT) throw new RangeError(`A commit of ${events.length} events`);
  const state = rest.reduce(kind.evolve, kind.evolve(head ? head.state : null, opening));
  const pk = logKey(kind, id);
  const seq = head?.seq ?? 0;
  const stored = await table.create({
    pk,
    sk: commitKey(seq + 1),
    value: { format: EVENT_FORMAT, at, events, snapshot: kind.snapshot.version } satisfies Commit<Event>,
    blob: kind.snapshot.pack(state),
    listing: head ? undefined : { list: logList(shardOf(pk)), order: pk },
  });
  return stored ? { state, seq: seq + events.length, at } : null;
}
