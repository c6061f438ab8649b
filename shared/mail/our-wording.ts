// What can be known for ours in a reply without a fingerprint, which release 0.1.0 did not keep.

/** The sentences of that release which hold a move or a command. `…` stands for what varied. */
const RELEASED = [
  'Reply with your move on a line of its own, such as “…”',
  'Reply “draw” to accept the draw, or “no” to decline it',
  'Other replies: “draw” offers one, “resign” gives up, and “help” tells more',
  'Once your opponent is out of time, reply “claim” to take the win',
  'Reply “yes” to play, or “no” to decline',
  'Or just reply “yes”. If you do nothing, you will hear no more of it',
  'To play several turns at once, reply with orders … to any mail of this game',
  'To set up, reply with the word “random” … for an empty square',
  'You answered an older mail, and the game has gone on since. Answer this one instead',
  'You may claim the win, give more time, or wait',
];

const GAP = String.raw`[\s>]{1,40}`;
const SQUARE = String.raw`[a-j]\d\d?`;

function asQuoted(sentence: string): string {
  return sentence
    .replaceAll('.', '\\.')
    .replace(/[“”]/g, '\\S{0,3}')
    .replace(' … ', '[^]{1,500}?')
    .replace('…', String.raw`${SQUARE}-[\s>]{0,40}${SQUARE}`)
    .replaceAll(' ', GAP);
}

const OURS = new RegExp(
  [
    ...RELEASED.map(asQuoted),
    asQuoted(`(Red|Blue|You) moved ${SQUARE} to ${SQUARE}.`),
    asQuoted(`Your move ${SQUARE}-${SQUARE} has been played`),
    String.raw`${asQuoted('(The moves open to you are|Your orders are in): ')}[^.]{1,3000}\.`,
    String.raw`${asQuoted('so rearrange it: ')}(?:[\dSBF./]{1,2}(?:${GAP}|$)){32,43}?(?=[^\dSBF./]|$)`,
    // A row of the board.
    String.raw`^\d\d?(?: +(?:\.|~~|[rb]\S{1,2})){10}$`,
    // Another player's words, which we always set between these marks, if they have been wrapped.
    String.raw`:[ >]{0,40}(?:\n[\s>]{0,40}“|“[^“”\n]{0,1100}\n)[^“”]{0,3000}”`,
  ].join('|'),
  'gm',
);

/** For each line, whether any of it is in wording that only we use. */
export function ourWordingIn(lines: readonly string[]): boolean[] {
  const text = lines.join('\n');
  const blanked = text.replace(OURS, (found) => found.replace(/\S/g, '>')).split('\n');
  return lines.map((line, place) => line !== blanked[place]);
}
