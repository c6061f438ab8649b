import * as z from 'zod';
import { MOVE, Result, Seats } from './games.ts';
import { SHOWN_TERMS } from './terms.ts';
import { Hash, Rank, Side, Square, Time, Wing } from './values.ts';

const RecordedSquare = z.object({
  square: Square,
  occupied: z.boolean(),
  hash: Hash.meta({ description: 'SHA-256 of `<salt>:<square>:<rank or "empty">`.' }),
  rank: Rank.nullable(),
  salt: z.string().nullable().meta({ description: 'Null for a square that stays sealed to this reader.' }),
});

export const GameRecord = z
  .object({
    format: z.literal('fieldpost-record'),
    league: z.object({ id: z.string(), name: z.string(), season: z.int(), round: z.int() }).optional(),
    version: z.int().meta({ description: '2 for Allies and custom games, and 1 for the others.' }),
    id: z.string(),
    seats: Seats,
    ...SHOWN_TERMS,
    createdAt: Time,
    finishedAt: Time,
    setups: z
      .array(
        z.object({
          side: Side,
          wing: Wing,
          commitment: Hash.meta({ description: "SHA-256 of the squares' hashes, joined in this order." }),
          squares: z.array(RecordedSquare),
        }),
      )
      .meta({ description: 'Empty for a game that never began.' }),
    moves: z.array(z.object({ ...MOVE, at: Time })),
    result: Result,
  })
  .meta({ id: 'GameRecord' });
