import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Schemas } from '../../../shared/client/index.ts';
import {
  type Draft,
  inRows,
  rankWithSymbol,
  type Side,
  setupArea,
  setupRows,
  squareName,
  type Variant,
} from '../../../shared/rules/index.ts';
import { api, at, call } from '../api.ts';
import { useSession } from '../session.ts';
import { Action, Choice, Field, Form } from '../ui/forms.tsx';
import { Card, List } from '../ui/layout.tsx';
import { Loaded, useLoad } from '../ui/load.tsx';
import { Board } from './board.tsx';

export const REVEALS = { opponent: 'My opponent', nobody: 'Nobody', everyone: 'Everyone' };

function draftOf(rows: readonly string[]): Draft {
  return rows.map((row) => row.split(' ').map(rankWithSymbol));
}

function squaresOf(side: Side, rows: number): string[] {
  return setupArea(side, rows).map(squareName);
}

interface Props {
  view: Schemas['View'];
  side: Side;
  onSent(view: Schemas['View']): void;
}

function Editor({
  view,
  side,
  onSent,
  draft,
  setDraft,
}: Props & { draft: Draft; setDraft(draft: Draft): void }): VNode {
  const { me } = useSession();
  const kind = { variant: view.variant as Variant, setupRows: view.rules.setupRows };
  const [squares, cells, rows] = [squaresOf(side, draft.length), draft.flat(), setupRows(draft)];
  const [held, hold] = useState<string>();
  const review = useLoad(() => call(api.POST('/v1/setups/advice', { body: { ...kind, rows } })), rows.join());
  const saved = useLoad(async () => (me ? (await call(api.GET('/v1/me/setups'))).items : []));
  const pick = (square: string): void => {
    const [one, other] = [squares.indexOf(held ?? ''), squares.indexOf(square)];
    if (one >= 0 && other >= 0) setDraft(inRows(cells.with(one, cells[other] ?? null).with(other, cells[one] ?? null)));
    hold(one < 0 && cells[other] ? square : undefined);
  };
  const pieces = squares.flatMap((square, place) =>
    cells[place] ? [{ square, side, rank: cells[place], home: square, moved: false, known: false }] : [],
  );
  const fitting =
    saved.data?.filter((setup) => setup.variant === view.variant && setup.rows.length === draft.length) ?? [];
  return (
    <div class="columns">
      <div>
        <p>Pick a piece, then a square in your {draft.length} rows, to move or swap it.</p>
        <Board
          near={side}
          pieces={pieces}
          selected={[held]}
          targets={held ? squares.filter((_, place) => !cells[place]) : []}
          rows={[4, 10]}
          onPick={pick}
        />
        <div class="row">
          <Action run={async () => setDraft(draftOf((await call(api.POST('/v1/setups/random', { body: kind }))).rows))}>
            Random
          </Action>
          {fitting.map((setup) => (
            <Action key={setup.id} run={() => setDraft(draftOf(setup.rows))}>
              Use {setup.name}
            </Action>
          ))}
        </div>
        <Form
          submit={view.waitingFor.includes(side) || view.pieces.length === 0 ? 'Send setup' : 'Replace setup'}
          onSubmit={async (value) =>
            onSent(
              await call(
                api.PUT('/v1/games/{id}/setup', {
                  ...at(view.id),
                  body: { rows, reveal: value('reveal') as 'nobody' },
                }),
              ),
            )
          }
        >
          <Choice
            label="After the game, show my unknown ranks to"
            name="reveal"
            options={REVEALS}
            value={view.reveal ?? me?.reveal}
          />
        </Form>
      </div>
      <div>
        <Card title="Advice">
          <Loaded from={review}>
            {({ advice, warnings }) => (
              <List items={[...warnings, ...advice]} empty="No known weakness.">
                {({ detail }) => detail}
              </List>
            )}
          </Loaded>
        </Card>
        {me && (
          <Card title="Keep this setup">
            <Form
              submit="Save"
              clears
              onSubmit={(value) =>
                call(api.POST('/v1/me/setups', { body: { ...kind, rows, name: value('name') } })).then(saved.reload)
              }
            >
              <Field label="Name" name="name" required />
            </Form>
          </Card>
        )}
      </div>
    </div>
  );
}

/** It opens with the setup already sent, or else a random one, so there is always a whole army to rearrange. */
export function SetupEditor(props: Props): VNode {
  const { view, side } = props;
  const draft = useLoad(async () => {
    const body = { variant: view.variant as Variant, setupRows: view.rules.setupRows };
    if (view.pieces.length === 0) return draftOf((await call(api.POST('/v1/setups/random', { body }))).rows);
    return inRows(
      squaresOf(side, body.setupRows).map(
        (square) => view.pieces.find((piece) => piece.square === square)?.rank ?? null,
      ),
    );
  });
  return <Loaded from={draft}>{(data) => <Editor {...props} draft={data} setDraft={draft.set} />}</Loaded>;
}
