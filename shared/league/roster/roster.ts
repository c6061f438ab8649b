import { isRefused, type Refused, refuse } from '../../refusals/index.ts';
import { listed, quoted } from '../../rules/index.ts';
import { isBlank, readEmail, readHandle, readNumber, wordsOf } from './cells.ts';
import { type Columns, FIELDS, type Field, findColumns, type Mapping, namesSomeone } from './columns.ts';
import { type Row, readGrid } from './grid.ts';

export const MAX_ROSTER_BYTES = 1024 * 1024;
export const MAX_TEAM_LENGTH = 40;
const MAX_NAME_LENGTH = 100;
const MAX_FAULTS_NAMED = 10;

export interface Person {
  readonly name: string | null;
  readonly email: string | null;
  readonly handle: string | null;
}

export interface Listed extends Person {
  readonly line: number;
  readonly seed: number | null;
  readonly rating: number | null;
  readonly division: number | null;
  readonly team: string | null;
}

export interface Roster {
  readonly people: readonly Listed[];
  /** The heading that each field was read from. */
  readonly columns: Readonly<Partial<Record<Field, string>>>;
  /** The lines that a later row for the same person replaced. */
  readonly replaced: readonly number[];
}

/** The same handle; or else the same address; or, with neither, the same name. Two handles may share an address. */
export function isSamePerson(a: Person, b: Person): boolean {
  if (a.handle && b.handle) return a.handle.toLowerCase() === b.handle.toLowerCase();
  if (a.email && b.email) return a.email === b.email;
  const bare = (person: Person): boolean => !person.handle && !person.email;
  return (bare(a) || bare(b)) && a.name !== null && a.name.toLowerCase() === b.name?.toLowerCase();
}

function readDivision(cell: string, divisions: readonly string[]): number | undefined {
  const bare = (text: string): string => wordsOf(text).replace(/^(division|div) ?| (division|div)$/g, '');
  const named = divisions.findIndex((name) => bare(name) === bare(cell)) + 1;
  const number = named || (readNumber(cell) ?? readNumber(bare(cell)));
  return number && number <= divisions.length ? number : undefined;
}

function readRow(
  { line, cells }: Row,
  columns: Columns,
  divisions: readonly string[],
  faults: string[],
): Listed | null {
  const text = (field: Field): string => cells[columns[field] ?? -1] ?? '';
  const read = <T>(field: Field, reader: (cell: string) => T | undefined, what: string): T | null => {
    const value = isBlank(text(field)) ? null : reader(text(field));
    if (value === undefined) faults.push(`Line ${line}: ${quoted(text(field))} is not ${what}.`);
    return value ?? null;
  };
  const upTo = (most: number) => (cell: string) => (cell.length <= most ? cell : undefined);
  const within = (least: number, most: number) => (cell: string) =>
    [readNumber(cell) ?? -1].find((n) => n >= least && n <= most);

  const given = text('name') || text('firstName');
  const name = given.includes(text('lastName')) ? given : `${given} ${text('lastName')}`.trim();
  const isUnreachable = isBlank(text('email')) && isBlank(text('handle'));
  const filled = cells.filter(Boolean);
  const isRemark =
    /^(grand |sub)?totals?\b[\s\d:]*(players|entrants)?$/i.test(filled[0] ?? '') ||
    (filled.length === 1 && /^# /.test(filled[0] ?? ''));
  if (isUnreachable && isRemark) return null;
  if (isUnreachable && !name) {
    if ((['seed', 'rating', 'division', 'team'] as const).some(text))
      faults.push(`Line ${line} has no name, address or handle.`);
    return null;
  }
  if (name.length > MAX_NAME_LENGTH) faults.push(`Line ${line}: the name has more than ${MAX_NAME_LENGTH} characters.`);
  return {
    line,
    name: name || null,
    email: read('email', readEmail, 'an e-mail address'),
    handle: read('handle', readHandle, 'a handle of 3 to 24 letters, digits, - or _'),
    seed: read('seed', within(1, 100_000), 'a seed from 1 up'),
    rating: read('rating', within(0, 5000), 'a rating up to 5000'),
    division:
      divisions.length > 1
        ? read('division', (cell) => readDivision(cell, divisions), `one of the divisions ${listed(divisions)}`)
        : null,
    team: read('team', upTo(MAX_TEAM_LENGTH), `a team name of up to ${MAX_TEAM_LENGTH} characters`),
  };
}

/** Reads the CSV that an organizer has. One bad row refuses the whole file. */
export function readRoster(bytes: Uint8Array, mapping: Mapping, divisions: readonly string[]): Roster | Refused {
  const grid = readGrid(bytes, mapping);
  if (isRefused(grid)) return grid;
  const columns = findColumns(
    grid.header,
    grid.rows.map(({ cells }) => cells),
    mapping,
  );
  if (isRefused(columns)) return columns;
  if (!namesSomeone(columns)) {
    return refuse(
      'invalid_roster',
      'No column is headed name, e-mail or handle. Add a header, or map the columns: ?name=A&email=B.',
    );
  }

  const faults: string[] = [];
  const rows = grid.rows.flatMap((row) => readRow(row, columns, divisions, faults) ?? []);
  if (faults.length > 0) {
    const more = faults.length > MAX_FAULTS_NAMED ? ` And ${faults.length - MAX_FAULTS_NAMED} more.` : '';
    return refuse('invalid_roster', `${faults.slice(0, MAX_FAULTS_NAMED).join(' ')}${more} Nothing was imported.`);
  }
  if (rows.length === 0) return refuse('invalid_roster', 'The file lists nobody below its header.');
  const isLast = rows.map(
    (row, place) => rows.findLastIndex((other) => other === row || isSamePerson(row, other)) === place,
  );
  const used = FIELDS.filter((field) => columns[field] !== undefined && (field !== 'division' || divisions.length > 1));
  return {
    people: rows.filter((_, place) => isLast[place]),
    columns: Object.fromEntries(used.map((field) => [field, grid.header[columns[field] ?? 0] ?? mapping[field]])),
    replaced: rows.filter((_, place) => !isLast[place]).map(({ line }) => line),
  };
}
