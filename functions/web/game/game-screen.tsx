import type { VNode } from 'preact';
import { presentResult, statusPhrase } from '#shared/game/phrases.ts';
import { facesComputerAlone, hasBegun, inviterOf } from '#shared/game/viewer.ts';
import { hasWings, SIDES } from '#shared/rules/index.ts';
import { hasTwoPeople, PasskeyOffer } from '../account/passkey-offer.tsx';
import { SetupEditor } from '../setup/setup-editor.tsx';
import { Live } from '../state/live.tsx';
import { signInAddress, usePlace, useTitle } from '../state/navigation.ts';
import { useSession } from '../state/session.ts';
import { useWatched } from '../state/storage.ts';
import { useUnsentTurn } from '../state/unsent-moves.ts';
import { useWords } from '../state/words.ts';
import { Card } from '../ui/layout.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Chat } from './chat.tsx';
import { MoreActions } from './more-actions.tsx';
import { Play } from './play.tsx';
import { Prompts } from './prompts.tsx';
import { SideSeats } from './seat.tsx';
import { headline, needOf } from './standing.ts';
import { Terms } from './terms.tsx';
import { useView, type View } from './view.ts';

function BeforePlay({ view }: { view: View }): VNode {
  const { t } = useWords();
  const about = (
    <Card>
      {SIDES.map((side) => (
        <SideSeats key={side} view={view} side={side} />
      ))}
      <Terms view={view} />
      {view.you && <MoreActions view={view} />}
    </Card>
  );
  const chat = view.you && (hasWings(view) || (view.status !== 'open' && !facesComputerAlone(view))) && (
    <Card title={t('play.tab_chat')}>
      <Chat view={view} />
    </Card>
  );
  return view.you && !view.result ? (
    <>
      <Prompts view={view} />
      <SetupEditor view={view}>
        {about}
        {chat}
      </SetupEditor>
    </>
  ) : (
    <div class="narrow">
      {about}
      <Prompts view={view} />
      {chat}
    </div>
  );
}

function ForeignLink(): VNode | null {
  const { t } = useWords();
  const { me } = useSession();
  const owner = useWatched((): string | null => history.state?.linkFor ?? null);
  return me && owner && owner !== me.id ? (
    <p class="note" role="status">
      {t('play.foreign_link', { owner, player: me.handle })}
    </p>
  ) : null;
}

/** How the game stands, with what only this account or this device knows of it. */
function useHeadline(view: View): string {
  const { t, say } = useWords();
  const { player } = useSession();
  const [unsent] = useUnsentTurn(view.id);
  const host = inviterOf(view);
  const isInvited = view.status === 'open' && !view.you && view.invited === player?.handle;
  if (isInvited && host) return t('invite.heading', { by: host });
  const isWaiting = unsent?.isDelayed && !unsent.refusal && unsent.afterPly === view.ply && !view.result;
  return isWaiting ? t('lobby.unsent') : say(headline(view));
}

function Heading({ view }: { view: View }): VNode {
  const { t, say } = useWords();
  const { searchParams } = usePlace();
  const isPastEnd = view.result && !view.imported && (searchParams.has('tab') || searchParams.has('ply'));
  return (
    <div class="heading" aria-live="polite">
      <h1>{useHeadline(view)}</h1>
      {view.correction && <b>{t('play.is_corrected')}</b>}
      {needOf(view, 0) === 'draw' && <b>{t('play.draw_offered')}</b>}
      {isPastEnd && hasBegun(view) ? (
        <a class="button" href={`/games/${view.id}`}>
          {t('org.result')}
        </a>
      ) : (
        presentResult(view)?.winner && view.you && <span>{say(statusPhrase(view))}</span>
      )}
    </div>
  );
}

function Game({ id }: { id: string }): VNode {
  const { say } = useWords();
  const game = useView(id, 'live');
  useTitle(game.data && say(headline(game.data)));
  return (
    <>
      <ForeignLink />
      {!game.data && game.error && <SignInToSee />}
      <Loaded from={game}>
        {(view) => (
          <>
            <Heading view={view} />
            {hasBegun(view) ? <Play view={view} /> : <BeforePlay view={view} />}
            {view.you && hasTwoPeople(view) && <PasskeyOffer />}
          </>
        )}
      </Loaded>
    </>
  );
}

function SignInToSee(): VNode {
  const { t } = useWords();
  return (
    <>
      <h1>{t('play.cannot_show')}</h1>
      {!useSession().me && <a href={signInAddress()}>{t('play.sign_in_if_yours')}</a>}
    </>
  );
}

export function GameScreen({ id }: { id: string }): VNode {
  const { me } = useSession();
  const { data } = useView(id, 'quiet');
  // A signed-in player's own socket tells of their own games.
  const needsSocket = data && !(me && data.you);
  return (
    <Live watch={needsSocket ? { game: id } : undefined}>
      <Game id={id} />
    </Live>
  );
}
