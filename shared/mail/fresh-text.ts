/** Our mails end with this line, so that a quote of one can be cut out even where nothing marks it as a quote. */
export const LAST_LINE = 'That is all from Fieldpost.';

const WROTE = /\b(wrote|writes|skrev|schrieb|schreef|écrit|escribió|scritto)\b/i;
const QUOTE_HEADER =
  /^(-{2,}\s*(original|forwarded|oprindelig|opprinnelig|ursprüngliche).*|_{8,}|begin forwarded message:?|\*?(from|fra|von|van|de|från)\s?:\*?\s.*)$/i;
const SIGNATURE = /^(--|—|(sent (from|with|via)|sendt (fra|med)|(get|hent) outlook|gesendet|envoyé) .*)$/i;
/** These end a mail only if something comes before them. */
const SIGN_OFF = /^(((best|kind|warm) )?(regards|wishes)|cheers|(med )?(venlig |vennlig )?hilsen|mvh)\b/i;
const POSTSCRIPT = /^p\.? ?s\b[.:,]? */i;

/** Mail programs wrap plain text at 72 to 78 columns. */
const WRAP = { least: 72, most: 80 };

function wrapsInto(line: string, next: string): boolean {
  const [word = ''] = next.split(' ');
  return line.length <= WRAP.most && line.length + 1 + word.length >= WRAP.least && !/\p{L}[.!?:]$/u.test(line);
}

/**
 * The lines that the sender wrote themselves: above or below the quote, and outside their signature. A line for which
 * `mayGoOn` holds is joined to the next if it looks wrapped, lest the end of a sentence be taken for a request.
 */
export function freshLines(body: string, mayGoOn: (line: string) => boolean): string[] {
  const lines = body.split(/\r\n?|\n/).map((line) =>
    line
      .replace(/\p{Cf}/gu, '')
      .replace(/\p{Zs}/gu, ' ')
      .trim(),
  );
  const fresh: string[] = [];
  let skipping: 'signature' | 'quote' | null = null;
  let lastKept = Number.NaN;
  for (const [place, line] of lines.entries()) {
    if (line.startsWith('>')) {
      skipping = skipping === 'quote' && !line.includes(LAST_LINE) ? skipping : null;
    } else if (line.includes(LAST_LINE)) {
      skipping = null;
    } else if ((line.endsWith(':') && WROTE.test(line)) || QUOTE_HEADER.test(line)) {
      const next = lines.slice(place + 1, place + 6).find(Boolean);
      if (!next?.startsWith('>')) skipping = 'quote';
    } else if (SIGNATURE.test(line) || (fresh.length > 0 && SIGN_OFF.test(line))) {
      skipping ??= 'signature';
    } else if (line && (!skipping || (skipping === 'signature' && POSTSCRIPT.test(line)))) {
      const goesOn = lastKept === place - 1 && wrapsInto(lines[lastKept] ?? '', line) && mayGoOn(fresh.at(-1) ?? '');
      fresh.push(goesOn ? `${fresh.pop()} ${line}` : line.replace(POSTSCRIPT, ''));
      [skipping, lastKept] = [null, place];
    }
  }
  return fresh;
}
