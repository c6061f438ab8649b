import type { VNode } from 'preact';
import type { Scene } from '#shared/game/replay.ts';
import type { ShownMove } from '#shared/game/shown.ts';
import { isYourMove, isYours } from '#shared/game/viewer.ts';
import { squaresOf } from '#shared/orders/orders.ts';
import { hasWings, isMovable, opposite } from '#shared/rules/index.ts';
import { isMoveOf } from '#shared/rules/seen-turn.ts';
import type { Arrow } from '../board/arrows.tsx';
import { Board } from '../board/board.tsx';
import { arrowsOfTurn, squaresOfTurn } from '../board/last-turn.ts';
import { OrdersCall } from '../orders/call.tsx';
import { standingArrows, useOrders } from '../orders/filed.ts';
import { useUnsentTurn } from '../state/unsent-moves.ts';
import { useWords } from '../state/words.ts';
import { Button } from '../ui/button.tsx';
import { Problem } from '../ui/loaded.tsx';
import { Battle } from './battle.tsx';
import { Confirmation, UnsentNotice } from './confirmation.tsx';
import { Hints } from './hints.tsx';
import type { History } from './history.ts';
import { StepButtons } from './move-list.tsx';
import { News } from './news.tsx';
import { Guess, useNotes } from './notes.tsx';
import { usePicking } from './picking.ts';
import type { Playback } from './playback.ts';
import { previewOf } from './preview.ts';
import { SideSeats } from './seat.tsx';
import { useMoveSound } from './sound.ts';
import type { View } from './view.ts';

interface LiveBoardProps {
  view: View;
  history: History;
  playback: Playback;
  /** The earlier moment that the player has stepped to. */
  past: Scene | undefined;
  showPly(ply: number): void;
}

/** What the other wings have played since the player's own turn, or else that turn. */
function movesSinceTurn(view: View, scene: Scene, history: History): ShownMove[] {
  const earlier = history.data?.slice(Math.max(0, scene.ply - 3), scene.ply) ?? [];
  const moves = [...earlier, scene].flatMap(({ lastTurn }) => lastTurn);
  const own = moves.findLast((move) => isYours(view, move))?.ply ?? 0;
  return moves.filter(({ ply, battle }) => ply > own || ply === scene.ply || (ply === own && battle));
}

/** The board on which moves are made, with the seats around it and what there is to say or confirm below. */
export function LiveBoard({ view, history, playback, past, showPly }: LiveBoardProps): VNode {
  const { t } = useWords();
  const { id, you, result } = view;
  const near = you ?? 'red';
  const scene = past ?? playback.scene;
  const isSingle = view.rules.movesPerTurn === 1;
  const [unsent] = useUnsentTurn(id);
  const sending = unsent && !unsent.refusal && unsent.afterPly === view.ply ? unsent.moves : undefined;
  // The notice of a turn that waits takes the place of the news, where a phone shows all of it.
  const isHeldUp = sending && unsent?.isDelayed && !past;
  const mayMove = !past && !sending;
  const picking = usePicking(view, mayMove);
  const { piece, turn } = picking;
  // A move that is chosen or waits to be sent shows its piece where it will stand.
  const preview = previewOf(view.pieces, sending ?? turn);
  const isCurrent = !past && playback.behind === 0;
  const orders = useOrders(view).data;
  const guesses = Object.fromEntries(useNotes(view).data?.guesses.map(({ home, rank }) => [home, rank]) ?? []);
  const before = history.data?.[scene.ply - 1]?.lastTurn ?? [];
  // A quick answer, by the computer or by the player's orders, would otherwise hide the battles before it.
  const retold = past ? [] : before.filter(({ battle }) => battle || orders?.lastPlayed?.ply === scene.ply);
  const told = you && hasWings(view) && !past ? movesSinceTurn(view, scene, history) : [...retold, ...scene.lastTurn];
  const fought = scene.lastTurn.findLast(({ battle }) => battle);
  const movable = preview.pieces
    .filter((each) => isYours(view, each) && isMoveOf(view, each) && each.rank && isMovable(each.rank))
    .map(({ square }) => square)
    .filter((square) => !preview.foreseen.includes(square));
  const isWrongWing =
    piece && you && piece.side === you && !result && !past && isYourMove(view) && !isMoveOf(view, piece);
  const asked = isSingle ? turn.flatMap((move) => move.split('-')) : [];
  const endsGuard = Boolean(
    orders?.standing.guards.some(
      ({ lasting, play }) => lasting && turn.some((move) => squaresOf(move).from === squaresOf(play).from),
    ),
  );

  useMoveSound(past ? undefined : scene.lastTurn.at(-1));

  function arrows(): Arrow[] {
    const standing = isCurrent ? standingArrows(orders) : [];
    const own = isSingle && !sending ? [] : preview.moves;
    // Two rows of numbers would be taken for one, so the player's own replace those of the last turn.
    if (!isCurrent || own.length === 0) return [...standing, ...(isSingle ? [] : arrowsOfTurn(scene.lastTurn))];
    return [
      ...standing,
      ...own.map((move, place): Arrow => ({ move, kind: 'plan', number: isSingle ? undefined : place + 1 })),
    ];
  }

  function onPick(square: string): void {
    // Tapping an earlier board leads back to the game, unless that is over.
    if (past && !result) showPly(view.ply);
    if (past) return;
    // A tap on a board that is still catching up may be aimed at a piece that has since moved.
    const [shown, there] = [scene, view].map(({ pieces }) => pieces.find((each) => each.square === square)?.home);
    playback.skip();
    if (shown === there) picking.pick(square);
  }

  function bar(): VNode {
    if (piece && !piece.rank && you && !result && !past)
      return <Guess view={view} piece={piece} guess={guesses[piece.home]} onDone={picking.unpick} />;
    return (
      // The buttons are far from where Send move was, so that a second tap on that does nothing.
      <div class="bar">
        {!past && playback.behind > 1 ? (
          <Button label={t('play.skip')} onClick={playback.skip} />
        ) : (
          <StepButtons
            names={['back', 'forward']}
            shown={scene.ply}
            latest={history.data ? view.ply : 0}
            show={showPly}
          />
        )}
        <News moves={told} viewer={view} after={past?.ply} />
      </div>
    );
  }

  return (
    <>
      <SideSeats view={view} side={opposite(near)} fallen={scene.fallen} />
      <Board
        near={near}
        pieces={isCurrent ? preview.pieces : scene.pieces}
        attackers={isCurrent ? preview.attackers : []}
        foreseen={isCurrent ? preview.foreseen : []}
        guesses={guesses}
        selected={past ? [] : [piece?.square, ...asked]}
        targets={picking.targets}
        lastMove={squaresOfTurn(scene.lastTurn)}
        arrows={arrows()}
        mode={past && 'past'}
        draggable={past ? [] : movable}
        onPick={onPick}
      >
        {fought && (past || playback.isFighting) && (
          <Battle key={`${fought.ply} ${fought.move}`} move={fought} near={near} />
        )}
      </Board>
      <SideSeats view={view} side={near} fallen={scene.fallen} />
      {(isSingle ? turn.length > 0 : mayMove && view.legalMoves.length > 0) && (
        <Confirmation view={view} picking={picking} endsGuard={endsGuard} />
      )}
      {asked.length === 0 && !isHeldUp && bar()}
      {isWrongWing && (
        <p class="note" role="status">
          {t('rules.other_wing', { square: piece.square })}
        </p>
      )}
      {picking.isOvertaken && <Problem error={t('play.gone_on')} />}
      <UnsentNotice id={id} />
      {!past && <OrdersCall view={view} orders={orders} />}
      {turn.length === 0 && !past && <Hints view={view} piece={piece} told={told} />}
    </>
  );
}
