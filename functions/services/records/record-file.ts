import * as z from 'zod';
import { OFF_BOARD_REASONS } from '../../../shared/game/result.ts';
import type { Verifiable } from '../../../shared/records/verify.ts';
import { type Refused, refuse } from '../../../shared/refusals/index.ts';
import { BOARD_REASONS, QUIET_LIMIT, RANKS, SIDES, VARIANTS } from '../../../shared/rules/index.ts';
import { decodeText } from '../../../shared/text/decode.ts';
import { randomSecret } from '../platform/ids.ts';

export const MAX_RECORD_BYTES = 1024 * 1024;

function recordSchema(): z.ZodType<Verifiable> {
  const [side, rank, hex] = [z.enum(SIDES), z.enum(RANKS), z.string().regex(/^[0-9a-f]{32,64}$/)];
  const square = z.object({
    square: z.string().max(3),
    occupied: z.boolean(),
    hash: hex,
    rank: rank.nullable(),
    salt: hex.nullable(),
  });
  const battle = z.object({ attacker: rank, defender: rank, winner: side.nullable() }).nullable();
  return z.object({
    format: z.literal('fieldpost-record'),
    version: z.literal(1),
    variant: z.enum(VARIANTS),
    rules: z.object({
      twoSquares: z.literal([3, 5]),
      quietLimit: z.int().min(QUIET_LIMIT.min).max(QUIET_LIMIT.max),
      setupRows: z.literal([3, 4]),
      attackerWinsTies: z.boolean(),
      memory: z.enum(['assisted', 'tabletop']),
    }),
    setups: z.array(z.object({ side, commitment: hex, squares: z.array(square).max(40) })).max(2),
    moves: z.array(
      z.object({ ply: z.int(), side, move: z.string().regex(/^[a-j](10|[1-9])-[a-j](10|[1-9])$/), battle }),
    ),
    result: z.object({ winner: side.nullable(), reason: z.enum([...BOARD_REASONS, ...OFF_BOARD_REASONS]) }),
  });
}

/** Reads a record of ours or a Gravon export. Whether the game in it holds is for `verifyRecord` to say. */
export async function readRecordFile(bytes: Uint8Array): Promise<Verifiable | Refused> {
  const text = decodeText(bytes).trim();
  if (text.startsWith('<')) return (await import('../../../shared/records/gravon.ts')).readGravon(text, randomSecret());
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return refuse('invalid_record', 'This is neither a whole Fieldpost record, which is JSON, nor Gravon XML.');
  }
  const parsed = recordSchema().safeParse(json);
  const [issue] = parsed.error?.issues ?? [];
  return (
    parsed.data ??
    refuse('invalid_record', `This is not a Fieldpost record: ${issue?.path.join('.')}: ${issue?.message}.`)
  );
}
