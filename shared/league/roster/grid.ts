import { CsvError, parse } from 'csv-parse/sync';
import { isRefused, type Refused, refuse } from '../../refusals/index.ts';
import { decodeText } from '../../text/decode.ts';
import { tidy } from './cells.ts';
import { headerScore, type Mapping } from './columns.ts';

const DELIMITERS = [',', ';', '\t', '|'];
const HEADER_WITHIN = 30;
const MAX_COLUMNS = 200;
const MAX_ROWS = 5000;

export interface Row {
  /** The line of the file on which the row begins. */
  readonly line: number;
  readonly cells: readonly string[];
}

export interface Grid {
  /** Empty if none was found. */
  readonly header: readonly string[];
  readonly rows: readonly Row[];
}

function invalid(detail: string): Refused {
  return refuse('invalid_roster', detail);
}

function textOf(bytes: Uint8Array): string | Refused {
  const text = decodeText(bytes)
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u001a', '')
    .replace(/^```\w*$/gm, '');
  if (text.includes('\0') || /^(PK\p{Cc}|%PDF)/u.test(text)) {
    return invalid('This is a workbook or some other file, not CSV. Save the sheet as CSV and upload that.');
  }
  return text.includes('\ufffd')
    ? invalid('Some letters were garbled on the way. Send the file as application/octet-stream.')
    : text;
}

/** The rows that are not empty, and where the parser stopped if the text was not whole. */
function rowsOf(text: string, delimiter: string, most: number): { rows: Row[]; brokenAt?: number } {
  const rows: Row[] = [];
  let line = 1;
  const keep = (record: string[], { lines }: { lines: number }): null => {
    const cells = record.slice(0, MAX_COLUMNS).map(tidy);
    const begins = lines - record.join('').split('\n').length + 1;
    if (cells.some(Boolean) && rows.push({ line: begins, cells }) > most) throw new RangeError('Enough');
    line = lines + 1;
    return null;
  };
  try {
    // A space before an opening quote is forgiven, but tabs must survive to be delimiters.
    const spaced = text
      .replace(new RegExp(`(^|[${delimiter}]) {1,8}"`, 'gm'), '$1"')
      .replace(new RegExp(`" {1,8}(?=[${delimiter}]|$)`, 'gm'), '"');
    parse(spaced, {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
      on_record: keep,
    });
  } catch (error) {
    if (error instanceof CsvError) return { rows, brokenAt: line };
    if (!(error instanceof RangeError)) throw error;
  }
  return { rows };
}

/** Finds the delimiter and the header together: the right delimiter is the one that gives the best header. */
export function readGrid(bytes: Uint8Array, mapping: Mapping): Grid | Refused {
  const text = textOf(bytes);
  if (isRefused(text)) return text;
  const readings = DELIMITERS.flatMap((delimiter) =>
    rowsOf(text, delimiter, HEADER_WITHIN).rows.map(({ line, cells }) => ({
      delimiter,
      line,
      cells,
      score: headerScore(cells, mapping),
    })),
  );
  const [best] = readings.sort((a, b) => b.score - a.score || b.cells.length - a.cells.length);
  if (!best) return invalid('The file is empty.');
  const { rows, brokenAt } = rowsOf(text, best.delimiter, MAX_ROWS);
  if (brokenAt) return invalid(`A quote that opens on line ${brokenAt} is never closed.`);
  if (rows.length > MAX_ROWS) return invalid(`A roster may have ${MAX_ROWS} rows.`);
  if (best.score === 0) return { header: [], rows };
  return {
    header: best.cells,
    rows: rows.filter(({ line, cells }) => line > best.line && cells.join() !== best.cells.join()),
  };
}
