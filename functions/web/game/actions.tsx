import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Schemas } from '../../../shared/client/index.ts';
import { api, at, call } from '../api.ts';
import { go } from '../navigation.ts';
import { useSession } from '../session.ts';
import { Action, Copyable, Field, Form } from '../ui/forms.tsx';
import { useLoad } from '../ui/load.tsx';

export interface GameProps {
  view: Schemas['View'];
  onChange(view: Schemas['View']): void;
}

type Step = 'join' | 'decline' | 'cancel' | 'resign' | 'claim' | 'draw/offer' | 'draw/accept' | 'draw/decline';

function stepper({ view, onChange }: GameProps): (step: Step) => () => Promise<void> {
  return (step) => async () => onChange(await call(api.POST(`/v1/games/{id}/${step}`, at(view.id))));
}

function InvitationLink({ id }: { id: string }): VNode | null {
  const link = useLoad(() => call(api.GET('/v1/games/{id}/invitation', at(id))));
  return link.data ? <Copyable label="Send this link to a friend" text={link.data.url} /> : null;
}

/** What waits for the player's answer. */
export function Prompts(props: GameProps): VNode {
  const { view } = props;
  const { me } = useSession();
  const step = stepper(props);
  const { you, status, invited, drawOffer } = view;
  const isOverdue =
    view.timeout === 'claim' && view.turn !== null && view.turn !== you && Date.parse(view.deadline ?? '') < Date.now();
  return (
    <div class="row">
      {status === 'open' && !you && me && (
        <Action primary run={step('join')}>
          Join this game
        </Action>
      )}
      {status === 'open' && invited && invited === me?.handle && <Action run={step('decline')}>Decline</Action>}
      {status === 'open' && you && !invited && <InvitationLink id={view.id} />}
      {you && drawOffer === you && <span>You have offered a draw.</span>}
      {you && drawOffer && drawOffer !== you && (
        <>
          <b>Your opponent offers a draw.</b>
          <Action primary run={step('draw/accept')}>
            Accept draw
          </Action>
          <Action run={step('draw/decline')}>Decline draw</Action>
        </>
      )}
      {you && isOverdue && (
        <Action primary run={step('claim')}>
          Claim the win on time
        </Action>
      )}
      {you && me && view.result && view.ply > 0 && (
        <Action
          primary
          run={async () => go(`/games/${(await call(api.POST('/v1/games/{id}/rematch', at(view.id)))).id}`)}
        >
          Rematch
        </Action>
      )}
    </div>
  );
}

/** What a player may do besides moving. */
export function MoreActions(props: GameProps): VNode {
  const { view, onChange } = props;
  const step = stepper(props);
  const [hasCalled, setCalled] = useState(false);
  const { id, status } = view;
  return (
    <>
      <div class="row">
        {status === 'open' && <Action run={step('cancel')}>Cancel game</Action>}
        {status === 'playing' && !view.drawOffer && <Action run={step('draw/offer')}>Offer a draw</Action>}
        {status === 'playing' && (
          <Action
            run={async () =>
              onChange(await call(api.POST('/v1/games/{id}/time', { ...at(id), body: { amount: 'P1D' } })))
            }
          >
            Give my opponent a day
          </Action>
        )}
        {(status === 'playing' || status === 'setup') && (
          <Action confirm="Resign this game?" run={step('resign')}>
            Resign
          </Action>
        )}
        {view.result && view.ply > 0 && view.reveal !== 'everyone' && (
          <Action
            confirm="Show your whole setup to everyone?"
            run={async () =>
              onChange(await call(api.POST('/v1/games/{id}/reveal', { ...at(id), body: { to: 'everyone' } })))
            }
          >
            Show my setup to everyone
          </Action>
        )}
      </div>
      {view.league && hasCalled && <p role="status">The organizers have been called.</p>}
      {view.league && !hasCalled && (
        <Form
          submit="Call the organizers"
          onSubmit={(value) =>
            call(api.POST('/v1/games/{id}/dispute', { ...at(id), body: { reason: value('reason') } })).then(() =>
              setCalled(true),
            )
          }
        >
          <Field label="A dispute? Say what about" name="reason" required hint="This lets them read the game's chat." />
        </Form>
      )}
    </>
  );
}
