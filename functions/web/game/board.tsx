import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Schemas } from '../../../shared/client/index.ts';
import { emblemOf, PIECE_SHAPES, WAVES } from '../../../shared/pictures/artwork.ts';
import { type Cell, rowsSeenFrom } from '../../../shared/pictures/layout.ts';
import { type Rank, type Side, WIDTH } from '../../../shared/rules/index.ts';
import type { Theme } from '../../../shared/themes/theme.ts';
import { useTheme } from '../session.ts';

export type Piece = Schemas['Piece'];

export function Token({
  side,
  rank,
  moved,
  known,
  guess,
}: Pick<Piece, 'side' | 'rank'> & Partial<Piece> & { guess?: Rank }): VNode {
  const theme = useTheme();
  const emblem = rank && emblemOf(rank, theme);
  const text = rank ? theme.ranks[rank].symbol : guess && `${theme.ranks[guess].symbol}?`;
  return (
    <svg class={`token ${side}`} viewBox="0 0 48 48" aria-hidden="true">
      <path class="body" d={PIECE_SHAPES[side]} />
      {emblem ? (
        <path d={emblem} />
      ) : (
        <text x="24" y="31" class={rank ? '' : 'guess'}>
          {text}
        </text>
      )}
      {moved && <circle cx="24" cy="38" r="2.2" />}
      {known && <path class="known" d="M40 2l6 6l-6 6l-6-6z" />}
    </svg>
  );
}

export interface BoardProps {
  near: Side;
  pieces: readonly Piece[];
  /** By home square. */
  guesses?: Readonly<Record<string, Rank>>;
  selected?: readonly (string | undefined)[];
  targets?: readonly string[];
  lastMove?: readonly string[];
  /** The rows to show, from the top, if not all. */
  rows?: readonly [from: number, to: number];
  onPick?(square: string): void;
}

function describe({ name, lake, piece }: Cell, guess: Rank | undefined, isTarget: boolean, { ranks }: Theme): string {
  const rank = piece?.rank ? ranks[piece.rank].name : guess ? `unknown, guessed ${ranks[guess].name}` : 'unknown';
  const what = piece
    ? `${piece.side} ${rank}${piece.moved ? ', has moved' : ''}${piece.known ? ', known to both' : ''}`
    : lake
      ? 'lake'
      : 'empty';
  return `${name}: ${what}${isTarget ? (piece ? ', can attack' : ', can move here') : ''}`;
}

const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -WIDTH, ArrowDown: WIDTH };

/** The whole board is one stop for the Tab key, and the arrow keys move within it. */
export function Board({
  near,
  pieces,
  guesses = {},
  selected = [],
  targets = [],
  lastMove = [],
  rows,
  onPick,
}: BoardProps): VNode {
  const cells = rowsSeenFrom(near, pieces)
    .slice(...(rows ?? []))
    .flat();
  const theme = useTheme();
  const [focus, setFocus] = useState(cells.length - WIDTH);
  const step = (event: KeyboardEvent & { currentTarget: HTMLElement }, place: number): void => {
    const next = event.currentTarget.parentElement?.children[place + (STEPS[event.key] ?? Number.NaN)];
    if (!(next instanceof HTMLElement)) return;
    event.preventDefault();
    next.focus();
  };
  return (
    <fieldset class="board" aria-label="Board">
      {cells.map((cell, place) => {
        const { name, lake, piece, square } = cell;
        const guess = piece && !piece.rank ? guesses[piece.home] : undefined;
        const marks = {
          lake,
          dark: (square + Math.floor(square / WIDTH)) % 2 === 0,
          last: lastMove.includes(name),
          target: targets.includes(name),
        };
        return (
          <button
            key={name}
            type="button"
            class={Object.entries(marks)
              .flatMap(([mark, on]) => (on ? [mark] : []))
              .join(' ')}
            data-square={name}
            data-row={place % WIDTH === 0 ? name.slice(1) : undefined}
            data-column={place >= cells.length - WIDTH ? name.charAt(0) : undefined}
            aria-label={describe(cell, guess, marks.target, theme)}
            aria-pressed={selected.includes(name)}
            tabIndex={onPick && place === focus ? 0 : -1}
            onFocus={() => setFocus(place)}
            onKeyDown={(event) => step(event, place)}
            onClick={() => onPick?.(name)}
          >
            {piece && <Token {...piece} guess={guess} />}
            {lake && (
              <svg class="waves" viewBox="0 0 48 48" aria-hidden="true">
                <path d={WAVES} />
              </svg>
            )}
          </button>
        );
      })}
    </fieldset>
  );
}
