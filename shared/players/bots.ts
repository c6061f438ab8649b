/** Each field of an answer that holds a handle, and the field that is added beside it if that player is a bot. */
export const BOT_MARKS = {
  player: 'bot',
  handle: 'bot',
  opponent: 'opponentIsBot',
  invited: 'invitedIsBot',
  red: 'redIsBot',
  blue: 'blueIsBot',
  from: 'fromIsBot',
  by: 'byIsBot',
} as const;

const MARKS = Object.entries(BOT_MARKS);

/** JSON in which every handle of a bot is marked, so that no route can forget to. */
export function jsonWithBots(answer: unknown, bots: ReadonlySet<string>): string {
  if (bots.size === 0) return JSON.stringify(answer);
  return JSON.stringify(answer, (_, value: unknown) => {
    if (typeof value !== 'object' || value === null) return value;
    const marks = MARKS.filter(([field]) => bots.has((value as Record<string, string>)[field] ?? ''));
    return marks.length === 0 ? value : { ...value, ...Object.fromEntries(marks.map(([, mark]) => [mark, true])) };
  });
}
