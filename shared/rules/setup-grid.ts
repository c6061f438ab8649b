import { inRows } from './square.ts';
import { plainText } from './typed-text.ts';

const LINE_BREAK = /\r\n|[\n\r\u0085\u2028\u2029]/;
const DECORATION = /["'“”‘’[\](){}`]/g;
/** A code fence, a spreadsheet's separator hint, or the rule under a Markdown table's first row. */
const NOT_A_ROW = /^(```\w*|sep=.?|\|?(\s*:?-{3,}:?\s*\|)+(\s*:?-{3,}:?)?)$/;
const DELIMITERS = [',', ';', '\t', '|'];

/** Cuts typed or pasted text into rows of cells, whatever separates them. An empty cell is `''`. */
export function gridOf(typed: string, rowCount: number, width: number): string[][] {
  const lines = plainText(typed)
    .split(LINE_BREAK)
    .filter((line) => !NOT_A_ROW.test(line.trim()))
    .map((line) => line.replace(DECORATION, ''));
  const written = lines.filter((line) => wordsOf(line).length > 0);
  const [only] = written;
  if (only !== undefined && written.length === 1) {
    const rows = rowsOfOneLine(only, rowCount, width);
    if (rows) return rows;
  }
  // A spreadsheet writes an empty row as bare separators, but it also pads a sheet with such lines.
  const rows = written.length >= rowCount ? written : lines.filter((line) => cellsOf(line, width).length > 0);
  return rows.map((line) => cellsOf(line, width));
}

function rowsOfOneLine(line: string, rowCount: number, width: number): string[][] | undefined {
  for (const rowEnd of ['/', ...DELIMITERS]) {
    const rows = line.split(rowEnd).filter((row) => row.trim() !== '');
    if (rows.length === rowCount) return rows.map((row) => cellsOf(row, width));
  }
  const cells = cellsOf(line, rowCount * width);
  return cells.length === rowCount * width ? inRows(cells, width) : undefined;
}

/** The first reading that gives `count` cells, or else the one that a refusal should count. */
function cellsOf(line: string, count: number): string[] {
  const words = wordsOf(line);
  const fields = DELIMITERS.map((delimiter) => fieldsOf(line, delimiter, count));
  const symbols = words.flatMap(symbolsOf);
  const readings = [words, ...fields, symbols];
  const fitting = readings.find((cells) => cells.length === count);
  if (fitting || words.length === 0) return fitting ?? [];
  if (words.length === 1 && symbols.length > 1) return symbols;
  return fields.find((cells) => cells.includes('')) ?? words;
}

function wordsOf(line: string): string[] {
  return line.split(/[\s,;|/]+/).filter((word) => word !== '');
}

/** Cells between delimiters, where nothing between two of them is an empty square. */
function fieldsOf(line: string, delimiter: string, count: number): string[] {
  const fields = line
    .replace(/^ *\|(.*)\| *$/, '$1')
    .split(delimiter)
    .map((field) => field.trim());
  if (fields.length === 1 || fields.some((field) => wordsOf(field).length > 1)) return [];
  while (fields.length > count && fields.at(-1) === '') fields.pop();
  return fields;
}

/** `b10..s` is five cells. No cell is `0`, so `10` is always one. */
function symbolsOf(word: string): string[] {
  return /^[\dxsbf._·•*-]+$/.test(word) ? (word.match(/10|./g) ?? []) : [word];
}
