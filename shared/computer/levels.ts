export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

export function computerHandle(level: Level): string {
  return `computer-${level}`;
}

/** The level that a handle plays at; undefined for a person. */
export function levelOf(handle: string | null | undefined): Level | undefined {
  return LEVELS.find((level) => computerHandle(level) === handle?.toLowerCase());
}
