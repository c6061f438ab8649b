/** Our mails end with this line, so that a quote of one can be cut out even where nothing marks it as a quote. */
export const LAST_LINE = 'That is all from Fieldpost.';

const WROTE = /\b(wrote|writes|skrev|schrieb|schreef|écrit|escribió|scritto)\b.*:\s*$/i;
const QUOTE_HEADER =
  /^(-{2,}\s*(original|forwarded|oprindelig|opprinnelig|ursprüngliche).*|_{8,}|begin forwarded message:?|\*?(from|fra|von|van|de|från)\s?:\*?\s.*)$/i;
const SIGNATURE =
  /^(--|—|(sent|sendt|get outlook|hent outlook|gesendet|envoyé) .*|((best|kind|warm) )?(regards|wishes)\b.*|cheers\b.*|(med )?(venlig|vennlig) hilsen.*|mvh\b.*)$/i;

/** The lines that the sender wrote themselves: above or below the quote, and before their signature. */
export function freshLines(body: string): string[] {
  const lines = body.split(/\r\n?|\n/).map((line) =>
    line
      .replace(/\p{Cf}/gu, '')
      .replace(/\p{Zs}/gu, ' ')
      .trim(),
  );
  const fresh: string[] = [];
  let skipping: 'signature' | 'quote' | null = null;
  for (const [place, line] of lines.entries()) {
    if (line.startsWith('>')) {
      skipping = skipping === 'quote' && !line.includes(LAST_LINE) ? skipping : null;
    } else if (line.includes(LAST_LINE)) {
      skipping = null;
    } else if (WROTE.test(line) || QUOTE_HEADER.test(line)) {
      const next = lines.slice(place + 1, place + 6).find(Boolean);
      if (!next?.startsWith('>')) skipping = 'quote';
    } else if (SIGNATURE.test(line)) {
      skipping ??= 'signature';
    } else if (!skipping && line) {
      fresh.push(line);
    }
  }
  return fresh;
}
