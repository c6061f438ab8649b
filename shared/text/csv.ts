import { stringify } from 'csv-stringify/sync';

/** Text that a spreadsheet would take for a formula, a number, a date or a truth value. */
const NOT_TAKEN_AS_TEXT = /^\s*[=+\-@＝＋－＠]|^[\s.,:/e+%-]*\d[\d\s.,:/e+%-]*$|^(true|false)$/i;

/** CSV that a spreadsheet opens right: UTF-8 with its mark, and an apostrophe before text that would not stay text. */
export function toCsv(rows: readonly (readonly (string | number | Date | null)[])[]): string {
  const string = (text: string): string => (NOT_TAKEN_AS_TEXT.test(text) ? `'${text}` : text);
  // Where semicolons part the columns, an unquoted one would begin a new cell.
  return stringify([...rows], {
    bom: true,
    record_delimiter: 'windows',
    quoted_match: /[;\t]/,
    cast: { string, date: (day) => day.toISOString().slice(0, 10) },
  });
}
