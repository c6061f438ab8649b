import type { ComponentChildren, VNode } from 'preact';
import type { Schemas } from '../../../shared/client/index.ts';
import { seatPhrase, statusPhrase, termsPhrase } from '../../../shared/game/phrases.ts';
import type { ShownTerms } from '../../../shared/game/shown.ts';
import { seatOfPlayer } from '../../../shared/game/viewer.ts';
import { type AnyVariant, isSameSeat } from '../../../shared/rules/index.ts';
import { summariesIn } from '../game/view.ts';
import { api, call } from '../state/api.ts';
import { useCache, useData } from '../state/cache.ts';
import { go } from '../state/navigation.ts';
import { useWords } from '../state/words.ts';
import { Action } from '../ui/action.tsx';
import { Card, Narrow } from '../ui/layout.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Members } from './sign-in.tsx';

type Invitation = Schemas['Invitation'];

export function addressOf({ game, league }: Invitation): string {
  if (game) return `/games/${game.id}`;
  return league ? `/leagues/${league.id}` : '/';
}

/** What is on offer, with the way to accept it. If it no longer is, it says why, and leads to the game or league. */
export function Offer({ invitation, children }: { invitation: Invitation; children: ComponentChildren }): VNode {
  const { t, say } = useWords();
  const { seat, league } = invitation;
  const [game] = summariesIn(invitation.game ? [invitation.game] : []);
  const onward = (
    <a class="button" href={addressOf(invitation)}>
      {t(game ? 'mail.open_game' : 'enter.open_league')}
    </a>
  );
  const isMine = Boolean(game?.you) || league?.you?.entry === 'active';
  const isOver = game
    ? game.status !== 'open' || game.seats.every((each) => each.player || !isSameSeat(each, seat ?? each))
    : league?.status === 'complete' || league?.status === 'closed';
  if (isMine || isOver) {
    const ended = game?.result ? say(statusPhrase(game)) : t(game ? 'invitation.taken' : 'enter.league_over');
    return (
      <Card>
        <p>{isMine && !game?.result ? t('enter.in_already') : ended}</p>
        <div class="row">
          {onward} <a href="/">{t('ui.home')}</a>
        </div>
      </Card>
    );
  }
  const by = game?.host ?? game?.seats.find(({ player }) => player)?.player ?? league?.organizers[0] ?? '';
  return (
    <>
      <Card>
        <p>
          <b>{t('invite.heading', { by })}</b> {league && t('invite.league', { league: league.name })}
        </p>
        {game && seat && (
          <p>
            {t('invite.seat', { seat: seatPhrase(seat), role: String(seatOfPlayer(game, by)?.side === seat.side), by })}
          </p>
        )}
        <p>{say(termsPhrase((game ?? league?.game) as ShownTerms))}</p>
        <a href="/rules" target="_blank" rel="noopener">
          {t('rule.title')}
        </a>
      </Card>
      {children}
    </>
  );
}

export function JoinScreen({ code }: { code: string }): VNode {
  const { t } = useWords();
  const { refresh } = useCache();
  const request = { params: { path: { code } } };
  const invitation = useData(['invitation', code], () => call(api.GET('/v1/invitations/{code}', request)));
  async function accept({ game, league }: Invitation): Promise<void> {
    const body = { variant: (game ?? league?.game)?.variant as AnyVariant };
    try {
      go(addressOf(await call(api.POST('/v1/invitations/{code}/accept', { ...request, body }))), 'replace');
    } finally {
      refresh('invitation');
    }
  }
  return (
    <Narrow title={t('enter.invitation')}>
      <Loaded from={invitation}>
        {(offered) => (
          <Offer invitation={offered}>
            <Members>
              <Action primary label={t('enter.accept')} run={() => accept(offered)} />
            </Members>
          </Offer>
        )}
      </Loaded>
    </Narrow>
  );
}
