import type { VNode } from 'preact';
import { levelOf } from '#shared/computer/levels.ts';
import { inviterOf, isAskedToDraw, yourSeats } from '#shared/game/viewer.ts';
import { hasWings } from '#shared/rules/index.ts';
import { api } from '../state/api.ts';
import { go } from '../state/navigation.ts';
import { useSession } from '../state/session.ts';
import { useWords } from '../state/words.ts';
import { Action } from '../ui/action.tsx';
import { useNow } from '../ui/time.tsx';
import { useMyGames } from './my-games.ts';
import { OpenSeats } from './open-seats.tsx';
import { needOf, opponentsOf } from './standing.ts';
import { useActing, type View } from './view.ts';

function DrawOffer({ view }: { view: View }): VNode {
  const { t } = useWords();
  const { step } = useActing(view);
  const missing = view.seats.flatMap(
    ({ wing, player, wantsDraw }) => (wing && !wantsDraw && !levelOf(player) && player) || [],
  );
  const decline = <Action label={t('play.decline_draw')} run={step('draw/decline')} />;
  if (!isAskedToDraw(view) && !hasWings(view)) return <span>{t('done.draw_offered')}</span>;
  if (!isAskedToDraw(view))
    return (
      <>
        <span>{t('play.draw_waits', { players: [...new Set(missing)] })}</span>
        {decline}
      </>
    );
  return (
    <>
      <b class="wide">
        {t(hasWings(view) ? 'news.draw_offered_to_all' : 'news.draw_offered', {
          opponent: view.drawOfferedBy ?? opponentsOf(view),
        })}
      </b>
      <Action
        label={t('play.accept_draw')}
        ask={t(hasWings(view) ? 'play.ask_draw_for_all' : 'play.ask_accept_draw')}
        run={step('draw/accept')}
      />
      {decline}
    </>
  );
}

function DeclinedDraw({ view }: { view: View }): VNode | null {
  const { t } = useWords();
  const { drawDeclined, drawOffer, turn, you, result } = view;
  const isNews = drawDeclined === 'by_answer' || (drawDeclined === 'by_move' && turn === you);
  return isNews && !drawOffer && !result ? <span role="status">{t('play.draw_declined')}</span> : null;
}

function Rematch({ view }: { view: View }): VNode {
  const { t } = useWords();
  const others = view.seats.map(({ formerPlayer, player }) => formerPlayer ?? player);
  const offer = useMyGames().data?.find(
    (game) => !game.you && others.includes(inviterOf(game)) && game.createdAt >= (view.finishedAt ?? ''),
  );
  const begin = async (): Promise<void> =>
    go(`/games/${(await api.post('/v1/games/{id}/rematch', { id: view.id })).id}`);
  return offer ? (
    <a class="button primary" href={`/games/${offer.id}`}>
      {t('play.new_invitation', { opponent: inviterOf(offer) ?? '' })}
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
export function Prompts({ view, isPlanning }: { view: View; isPlanning?: boolean }): VNode {
  const { t } = useWords();
  const { me } = useSession();
  const { step } = useActing(view);
  const { id, you, status, drawOffer, result, seats } = view;
  const need = needOf(view, useNow(view.deadline));
  return (
    <div class="row">
      {seats.map(
        ({ formerPlayer, player }) =>
          formerPlayer && (
            <span key={formerPlayer}>{t('play.handed_over', { player: formerPlayer, to: player ?? '' })}</span>
          ),
      )}
      {status === 'open' && <OpenSeats view={view} />}
      {yourSeats(view).length > 0 && drawOffer && !result && <DrawOffer view={view} />}
      <DeclinedDraw view={view} />
      {need === 'claim' && (
        <Action
          primary
          label={t(hasWings(view) ? 'play.claim_wing' : 'play.claim')}
          ask={hasWings(view) ? t('news.claimable_wing', { opponent: view.toMove?.player ?? '' }) : t('play.ask_claim')}
          run={step('claim')}
        />
      )}
      {me && you && result && seats.every(({ player }) => player) && <Rematch view={view} />}
      {me && you && !need && status !== 'open' && !isPlanning && <NextGame id={id} />}
      {result && (you || view.ply === 0) && (
        <a class="button" href="/new">
          {t('new.title')}
        </a>
      )}
    </div>
  );
}
