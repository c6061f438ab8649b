/** Where a report begins to quote the mail that it is about. What follows may be any player's words. */
const QUOTE_BEGINS =
  /^content-type:\s*(message\/rfc822|text\/rfc822-headers)|^[> \t]*(return-path|received|list-unsubscribe):/im;
const SUBJECT = /^[> \t]*subject:.*(\n[ \t].*)*/gim;

const WHO = '(user|recipient|mailbox|address|account|alias|local[ -]part)(es|s)?( name)?';
const NO_SUCH_RECIPIENT = new RegExp(
  [
    String.raw`(?<![\d.])5\.1\.(1|2|3|6|10)(?!\.?\d)`,
    `(no such|unknown|invalid|non-?existent|not a valid|bad destination)( (local|e-?mail|or illegal))? ${WHO}(?! error)`,
    String.raw`${WHO}:?( \S{1,320}){0,2}( is| was)? (unknown|not found|not known|not recogni[sz]ed|not listed|(does not|doesn't|not) exist)`,
    "no mailbox here|doesn't have an? [a-z.]{1,40} account",
    'host unknown|domain name not found',
    // What Microsoft's servers say of a mailbox that they do not have.
    String.raw`5\.4\.1 (\S{1,320} )?recipient address rejected|550 (5\.5\.0 )?requested action not taken: mailbox unavailable`,
  ].join('|'),
  'i',
);

/** The address may be good for all that: the trouble will pass, or lies with the sender. */
const OTHER_CAUSE = new RegExp(
  [
    String.raw`(?<![\d.])5\.(1\.[78]|2\.2)(?!\.?\d)`,
    'mailbox (is )?full|over ?quota|quota exceeded',
    'sender (address )?(rejected|verify failed)|(unknown|invalid) sender',
    '(black|block) ?list|banned',
    'action: delayed',
  ].join('|'),
  'i',
);

/** Whether a mail server's words say that an address does not exist. */
export function saysNoSuchRecipient(words: string): boolean {
  const line = words.replace(/\s+/g, ' ');
  return NO_SUCH_RECIPIENT.test(line) && !OTHER_CAUSE.test(line);
}

function ownWords(report: string): string {
  const lines = report.replaceAll('\r\n', '\n');
  const body = lines.slice(lines.indexOf('\n\n') + 1);
  const [unquoted = ''] = body.split(QUOTE_BEGINS, 1);
  return unquoted.replace(SUBJECT, '').replaceAll('=\n', '');
}

/** Why a report that came to a mail's return path should stop all mail to its address, if it should. */
export function stopCalledFor(report: string): 'bounce' | 'complaint' | null {
  const words = ownWords(report);
  if (/^feedback-type:[ \t]*abuse/im.test(words)) return 'complaint';
  return saysNoSuchRecipient(words) ? 'bounce' : null;
}
