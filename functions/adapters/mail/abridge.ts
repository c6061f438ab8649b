const MAX_READ_BYTES = 512 * 1024;
const ATTACHMENT = /\ncontent-type:[ \t]*(image|video|audio|application|font)\//i;

/** A part without its body, if that is a picture or some other file. */
function unlessAttached(part: string): string {
  const blankLine = part.search(/\n\r?\n/);
  const headers = part.slice(0, blankLine + 1);
  return ATTACHMENT.test(headers) ? `${headers}\n` : part;
}

/**
 * As much of a mail as is worth parsing. The parser would take seconds over 10 MB of text, and cutting the mail short
 * would lose the words that follow a photo, so attached files are left out first.
 */
export function abridged(raw: Uint8Array): Uint8Array {
  if (raw.length <= MAX_READ_BYTES) return raw;
  const mail = Buffer.from(raw).toString('latin1');
  let kept = '';
  for (let start = 0; start < mail.length && kept.length < MAX_READ_BYTES; ) {
    const boundary = mail.indexOf('\n--', start + 1);
    const end = boundary < 0 ? mail.length : boundary;
    kept += unlessAttached(mail.slice(start, end));
    start = end;
  }
  return Buffer.from(kept.slice(0, MAX_READ_BYTES), 'latin1');
}
