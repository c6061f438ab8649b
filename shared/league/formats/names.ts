export const FORMATS = [
  'round_robin',
  'double_round_robin',
  'swiss',
  'knockout',
  'manual',
  'team_round_robin',
] as const;
export type Format = (typeof FORMATS)[number];

export type FormatOption = 'rounds' | 'allAtOnce' | 'boards' | 'divisions' | 'replays';

/** The settings that only some formats have. */
export const OPTIONS_OF: Readonly<Record<Format, readonly FormatOption[]>> = {
  round_robin: ['allAtOnce', 'divisions'],
  double_round_robin: ['allAtOnce', 'divisions'],
  swiss: ['rounds', 'divisions'],
  knockout: ['replays', 'divisions'],
  manual: ['rounds', 'divisions'],
  team_round_robin: ['allAtOnce', 'boards'],
};
