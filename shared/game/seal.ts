import { createHash, createHmac } from 'node:crypto';
import { type Draft, type Rank, type Seat, type Square, setupSquares, squareName } from '../rules/index.ts';

export interface SealedSquare {
  readonly square: Square;
  readonly rank: Rank | null;
  readonly salt: string;
  readonly hash: string;
}

function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

export function hashOfSquare(salt: string, square: string, rank: Rank | null): string {
  return sha256(`${salt}:${square}:${rank ?? 'empty'}`);
}

export function commitmentOver(squares: readonly { readonly hash: string }[]): string {
  return sha256(squares.map(({ hash }) => hash).join(''));
}

/** Salts and hashes each square of a setup. One square's salt tells nothing of another's, so each opens alone. */
export function seal(setup: Draft, { side, wing }: Seat, seed: string): SealedSquare[] {
  return setupSquares(setup, side, wing).map(({ square, rank }) => {
    const salt = createHmac('sha256', seed).update(squareName(square)).digest('hex').slice(0, 32);
    return { square, rank, salt, hash: hashOfSquare(salt, squareName(square), rank) };
  });
}
