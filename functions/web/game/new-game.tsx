import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { levelOf } from '../../../shared/computer/levels.ts';
import type { Side } from '../../../shared/rules/index.ts';
import { termsInWords } from '../../../shared/text/words.ts';
import { api, call } from '../api.ts';
import { go, useTitle } from '../navigation.ts';
import { useSession } from '../session.ts';
import { Action, Choice, Field, Form, Tick, type Values } from '../ui/forms.tsx';
import { Card, List } from '../ui/layout.tsx';
import { Loaded, useLoad } from '../ui/load.tsx';
import { GameList } from './game-list.tsx';
import { TermsFields, termsFrom } from './terms-fields.tsx';

const OPPONENTS = {
  link: 'A friend, by link',
  'computer-easy': 'The computer: easy',
  'computer-medium': 'The computer: medium',
  'computer-hard': 'The computer: hard',
  named: 'A player whom I name',
  open: 'Whoever joins first',
  seek: 'Pair me with someone (a seek)',
};

function rangeFrom(value: Values): { min?: number; max?: number } {
  const bound = (name: string): number | undefined => (value(name) ? Number(value(name)) : undefined);
  return { min: bound('min'), max: bound('max') };
}

/** Gives the new game's id, or null for a seek that has to wait. */
async function begin(against: string, value: Values): Promise<string | null> {
  const terms = {
    ...termsFrom(value),
    side: value('side') as Side,
    visibility: value('private') ? ('private' as const) : ('public' as const),
  };
  if (against === 'seek')
    return (await call(api.POST('/v1/seeks', { body: { ...terms, opponentRating: rangeFrom(value) } }))).game;
  const opponent = levelOf(against) ? against : value('opponent') || null;
  return (await call(api.POST('/v1/games', { body: { ...terms, byLink: against === 'link', opponent } }))).id;
}

export function NewGame(): VNode {
  useTitle('New game');
  const { me } = useSession();
  const [against, setAgainst] = useState('link');
  const open = useLoad(() => call(api.GET('/v1/games')), null, 10_000);
  const seeks = useLoad(() => call(api.GET('/v1/seeks')), null, 10_000);
  const create = async (value: Values): Promise<void> => {
    const id = await begin(against, value);
    if (id) go(`/games/${id}`);
    else await seeks.reload();
  };
  return (
    <>
      <h1>New game</h1>
      <div class="columns even">
        <Card>
          <Form submit={against === 'seek' ? 'Seek' : 'Create game'} onSubmit={create}>
            <Choice label="Against" name="against" options={OPPONENTS} onChange={setAgainst} />
            {against === 'named' && <Field label="Their handle or e-mail address" name="opponent" required />}
            <TermsFields>
              <Tick label="Private: nobody else can watch" name="private" />
              <Choice
                label="My side"
                name="side"
                options={{ random: 'Either', red: 'Red, who moves first', blue: 'Blue' }}
              />
              {against === 'seek' && (
                <>
                  <Field label="Opponent's lowest rating" name="min" type="number" hint="Newcomers start at 1500." />
                  <Field label="Opponent's highest rating" name="max" type="number" />
                </>
              )}
            </TermsFields>
          </Form>
        </Card>
        <div>
          <Card title="Open games">
            <Loaded from={open}>
              {({ items }) => (
                <GameList
                  games={items.filter(({ seats }) => seats.every(({ player }) => player !== me?.handle))}
                  empty="Nobody is waiting just now."
                />
              )}
            </Loaded>
          </Card>
          <Card title="Seeks">
            <Loaded from={seeks}>
              {({ items }) => (
                <List items={items} empty="No seeks are waiting.">
                  {(seek) => (
                    <>
                      <span>
                        {seek.player}: {termsInWords(seek)}
                      </span>
                      {seek.player === me?.handle && (
                        <Action
                          run={() =>
                            call(api.DELETE('/v1/seeks/{seekId}', { params: { path: { seekId: seek.id } } })).then(
                              seeks.reload,
                            )
                          }
                        >
                          Withdraw
                        </Action>
                      )}
                    </>
                  )}
                </List>
              )}
            </Loaded>
          </Card>
        </div>
      </div>
    </>
  );
}
