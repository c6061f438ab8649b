import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { movePhrase } from '../../../shared/game/phrases.ts';
import { opposite, RANKS, type Rank } from '../../../shared/rules/index.ts';
import { capital } from '../../../shared/text/words.ts';
import { en } from '../../../shared/words/en/index.ts';
import { sayIn } from '../../../shared/words/say.ts';
import { api, at, call } from '../api.ts';
import { useTheme } from '../session.ts';
import { saveAs } from '../ui/download.ts';
import { Action, Choice, Field, Form } from '../ui/forms.tsx';
import { Card, Tabs } from '../ui/layout.tsx';
import { Loaded, Problem, useLoad } from '../ui/load.tsx';
import { type GameProps, MoreActions } from './actions.tsx';
import { Board } from './board.tsx';
import { Chat } from './chat.tsx';
import { History, useMoves } from './history.tsx';
import { Orders } from './orders.tsx';
import { useOutbox } from './outbox.ts';
import { rewind } from './rewind.ts';
import { Seat } from './seat.tsx';

function Confirmation({ words, send, cancel }: { words: string; send(): void; cancel(): void }): VNode {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus(), []);
  return (
    <div class="row confirmation">
      <b>{words}</b>
      <button ref={button} type="button" class="primary" onClick={send}>
        Send move
      </button>
      <button type="button" onClick={cancel}>
        Cancel
      </button>
    </div>
  );
}

/** A game that has begun, for a player or a spectator. */
export function Play({ view, onChange }: GameProps): VNode {
  const { id, you, ply, legalMoves } = view;
  const theme = useTheme();
  const nameOf = (rank: Rank | null | undefined): string => (rank ? capital(theme.ranks[rank].name) : '');
  const near = you ?? 'red';
  const moves = useMoves(view);
  const outbox = useOutbox(view, onChange);
  const notes = useLoad(async () => (you ? call(api.GET('/v1/games/{id}/notes', at(id))) : null), you);
  // What is picked belongs to one ply, so a new move clears it.
  const [picked, setPicked] = useState<{ ply: number; from?: string; to?: string; past?: number }>({ ply });
  const { from, to, past } = picked.ply === ply ? picked : { from: undefined, to: undefined, past: undefined };

  const pieceOn = (square: string | undefined): (typeof view.pieces)[number] | undefined =>
    view.pieces.find((piece) => piece.square === square);
  const targets =
    outbox.unsent || to
      ? []
      : legalMoves.filter((move) => move.startsWith(`${from}-`)).map((move) => move.replace(/.*-/, ''));
  const pick = (square: string): void =>
    setPicked(
      targets.includes(square)
        ? { ply, from, to: square }
        : { ply, from: pieceOn(square) && square !== from ? square : undefined },
    );
  const send = (): void => {
    outbox.send({ move: `${from}-${to}`, afterPly: ply });
    setPicked({ ply });
    document.querySelector<HTMLElement>(`[data-square="${to}"]`)?.focus();
  };
  const guesses = Object.fromEntries(notes.data?.guesses.map(({ home, rank }) => [home, rank]) ?? []);
  const unknown = you && !to && pieceOn(from)?.rank === null ? pieceOn(from) : undefined;
  const guess = async (square: string, rank: string): Promise<void> =>
    notes.set(
      await call(
        api.PUT('/v1/games/{id}/guesses/{square}', {
          params: { path: { id, square } },
          body: { rank: (rank || null) as Rank | null },
        }),
      ),
    );
  const last = past === undefined ? view.lastMove : moves[past - 1];

  return (
    <div class="columns">
      <div>
        <Seat view={view} side={opposite(near)} />
        <Board
          near={near}
          pieces={past === undefined ? view.pieces : rewind(view.pieces, moves, past)}
          guesses={guesses}
          selected={[from, to]}
          targets={targets}
          lastMove={last?.move.split('-')}
          onPick={pick}
        />
        <Seat view={view} side={near} />
        {to && (
          <Confirmation
            words={`${nameOf(pieceOn(from)?.rank)} ${from} ${pieceOn(to) ? 'attacks' : 'to'} ${to}?`}
            send={send}
            cancel={() => setPicked({ ply })}
          />
        )}
        <Problem words={outbox.trouble} />
      </div>
      <div>
        <p class={last?.battle ? 'news battle' : 'news'} role="status">
          {past !== undefined && <b>After move {past}. </b>}
          {last ? sayIn(en, { theme })(movePhrase(last, you)) : 'No move has been made.'}
        </p>
        {unknown && (
          <Card>
            <Form key={unknown.home} submit="Keep guess" onSubmit={(value) => guess(unknown.square, value('rank'))}>
              <Choice
                label={`My private guess for ${unknown.square}`}
                name="rank"
                options={{ '': 'No guess', ...Object.fromEntries(RANKS.map((rank) => [rank, nameOf(rank)])) }}
                value={guesses[unknown.home]}
              />
            </Form>
          </Card>
        )}
        <Card>
          <Tabs
            panels={{
              Moves: (
                <History
                  moves={moves}
                  shown={past ?? moves.length}
                  show={(shown) => setPicked({ ply, past: shown < ply ? shown : undefined })}
                />
              ),
              Orders: you && !view.result && <Orders view={view} onChange={onChange} />,
              Chat: you && <Chat id={id} />,
              Notes: you && (
                <Loaded from={notes}>
                  {(data) => (
                    <Form
                      submit="Save notes"
                      onSubmit={async (value) =>
                        notes.set(
                          await call(api.PUT('/v1/games/{id}/notes', { ...at(id), body: { text: value('text') } })),
                        )
                      }
                    >
                      <Field label="Only you see these" name="text" type="long" value={data?.text} />
                    </Form>
                  )}
                </Loaded>
              ),
              More: you && <MoreActions view={view} onChange={onChange} />,
            }}
          />
        </Card>
        {view.result && (
          <Action run={async () => saveAs(`${id}.json`, await call(api.GET('/v1/games/{id}/record', at(id))))}>
            Download the record
          </Action>
        )}
        <p class="quiet">
          Shields are Red and discs Blue. A dot: has moved. A diamond: its rank is known to both.
          {you && ' Pick an enemy piece to note a guess.'}
        </p>
      </div>
    </div>
  );
}
