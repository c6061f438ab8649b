import type { VNode } from 'preact';
import { Members } from '../account/sign-in.tsx';
import { api, at, call } from '../state/api.ts';
import { useData } from '../state/cache.ts';
import { go, signInAddress } from '../state/navigation.ts';
import { useSession } from '../state/session.ts';
import { useWords } from '../state/words.ts';
import { Action } from '../ui/action.tsx';
import { Copyable } from '../ui/fields.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { useNow } from '../ui/time.tsx';
import { useMyGames } from './my-games.ts';
import { needOf, opponentOf } from './standing.ts';
import type { View } from './view.ts';
import { useActing } from './view.ts';

function InvitationLink({ id }: { id: string }): VNode {
  const { t } = useWords();
  const link = useData(['game', id, 'invitation'], () => call(api.GET('/v1/games/{id}/invitation', at(id))), {
    changes: 'fixed',
  });
  return <Loaded from={link}>{({ url }) => <Copyable label={t('play.send_link')} text={url} />}</Loaded>;
}

function OpenSeat({ view }: { view: View }): VNode | null {
  const { t } = useWords();
  const { me, player } = useSession();
  const { step } = useActing(view);
  const { id, you, invited, needsLink } = view;
  const isMine = invited !== null && invited === player?.handle;
  if (you) return invited ? null : <InvitationLink id={id} />;
  if (!isMine && invited)
    return (
      <p>
        {t('play.seat_kept', { player: invited })} {!me && <a href={signInAddress()}>{t('nav.sign_in')}</a>}
      </p>
    );
  if (!isMine && needsLink) return <p>{t('play.needs_link')}</p>;
  if (!isMine && !me) return <Members>{null}</Members>;
  return (
    <>
      <Action primary label={t('play.join')} run={step('join')} />
      {isMine && <Action label={t('play.decline')} ask={t('play.ask_decline')} run={step('decline')} />}
    </>
  );
}

function DrawOffer({ view }: { view: View }): VNode {
  const { t } = useWords();
  const { step } = useActing(view);
  if (view.drawOffer === view.you) return <span>{t('done.draw_offered')}</span>;
  return (
    <>
      <b>{t('news.draw_offered', { opponent: opponentOf(view) ?? '' })}</b>
      <Action label={t('play.accept_draw')} ask={t('play.ask_accept_draw')} run={step('draw/accept')} />
      <Action label={t('play.decline_draw')} run={step('draw/decline')} />
    </>
  );
}

function Rematch({ view }: { view: View }): VNode {
  const { t } = useWords();
  const opponent = opponentOf(view);
  const offer = useMyGames().data?.find(
    (game) => !game.you && opponentOf(game) === opponent && game.createdAt >= (view.finishedAt ?? ''),
  );
  const begin = async (): Promise<void> =>
    go(`/games/${(await call(api.POST('/v1/games/{id}/rematch', at(view.id)))).id}`);
  return offer ? (
    <a class="button primary" href={`/games/${offer.id}`}>
      {t('play.new_invitation', { opponent: opponent ?? '' })}
    </a>
  ) : (
    <Action primary label={t('play.rematch')} run={begin} />
  );
}

function NextGame({ id }: { id: string }): VNode | null {
  const { t } = useWords();
  const now = useNow();
  const waiting = useMyGames().data?.filter((game) => game.id !== id && needOf(game, now)) ?? [];
  return waiting[0] ? (
    <a class="button" href={`/games/${waiting[0].id}`}>
      {t('play.next_game', { count: waiting.length })}
    </a>
  ) : null;
}

/** What waits for the player's answer here, or else the way to the next game that does. */
export function Prompts({ view }: { view: View }): VNode {
  const { t } = useWords();
  const { me } = useSession();
  const { step } = useActing(view);
  const { id, you, status, drawOffer, result, seats } = view;
  const need = needOf(view, useNow(view.deadline));
  return (
    <div class="row">
      {status === 'open' && <OpenSeat view={view} />}
      {you && drawOffer && !result && <DrawOffer view={view} />}
      {need === 'claim' && <Action primary label={t('play.claim')} ask={t('play.ask_claim')} run={step('claim')} />}
      {me && you && result && seats.every(({ player }) => player) && <Rematch view={view} />}
      {me && you && !need && status !== 'open' && <NextGame id={id} />}
      {result && view.ply === 0 && (
        <a class="button" href="/new">
          {t('new.title')}
        </a>
      )}
    </div>
  );
}
