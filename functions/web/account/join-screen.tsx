import type { ComponentChildren, VNode } from 'preact';
import type { Schemas } from '#shared/client/index.ts';
import { seatPhrase, statusPhrase } from '#shared/game/phrases.ts';
import type { ShownTerms } from '#shared/game/shown.ts';
import { inviterOf, seatOfPlayer } from '#shared/game/viewer.ts';
import { isSameSeat } from '#shared/rules/index.ts';
import { type Seat, seatName, seatOf } from '#shared/rules/seat.ts';
import { summariesIn } from '../game/view.ts';
import { offerPhrase } from '../lobby/game-length.ts';
import { useAnswer } from '../state/answers.ts';
import { api } from '../state/api.ts';
import { useCache } from '../state/cache.ts';
import { go, signInAddress } from '../state/navigation.ts';
import { useSession } from '../state/session.ts';
import { useWords } from '../state/words.ts';
import { Action } from '../ui/action.tsx';
import { Card } from '../ui/layout.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { PrivacyLink } from '../ui/privacy-link.tsx';
import { Narrow } from '../ui/screen.tsx';
import { SignIn } from './sign-in.tsx';

type Invitation = Schemas['Invitation'];

export function addressOf({ game, league, club }: Invitation): string {
  if (club) return `/clubs/${club.id}`;
  if (game) return `/games/${game.id}`;
  return league ? `/leagues/${league.id}` : '/';
}

export function isAccepted({ game, league, club }: Invitation): boolean {
  return Boolean(game?.you) || league?.you?.entry === 'active' || club?.you?.status === 'member';
}

/** What is on offer, with the way to accept it. If it no longer is, it says why, and leads to the game or league. */
export function Offer({ invitation, children }: { invitation: Invitation; children: ComponentChildren }): VNode {
  const { t, say } = useWords();
  const { me } = useSession();
  const { seat, league, club } = invitation;
  const [game] = summariesIn(invitation.game ? [invitation.game] : []);
  const onward = (
    <a class="button" href={addressOf(invitation)}>
      {club ? t('org.to_club') : t(game ? 'mail.open_game' : 'mail.open_league')}
    </a>
  );
  const isMine = isAccepted(invitation);
  const isOver = game
    ? game.status !== 'open' || game.seats.every((each) => each.player || !isSameSeat(each, seat ?? each))
    : league && league.status !== 'open' && league.status !== 'running';
  if (isMine || isOver || invitation.used) {
    const ended = game?.result
      ? say(statusPhrase(game))
      : t(game || invitation.used ? 'invitation.taken' : 'enter.league_over');
    return (
      <Card>
        <p>{isMine && !game?.result ? t('enter.in_already') : ended}</p>
        <div class="row">
          {onward} <a href="/">{t('ui.home')}</a>
          {invitation.used && !me && <a href={signInAddress()}>{t('play.sign_in_if_yours')}</a>}
        </div>
      </Card>
    );
  }
  const by = (game ? inviterOf(game) : (league ?? club)?.organizers[0]) ?? '';
  return (
    <>
      <Card>
        <p>
          <b>{t('invite.heading', { by })}</b> {league && t('invite.league', { league: league.name })}
          {club && t('invite.club', { club: club.name })}
        </p>
        {game && seat && (
          <p>
            {t('invite.seat', { seat: seatPhrase(seat), role: String(seatOfPlayer(game, by)?.side === seat.side), by })}
          </p>
        )}
        {club ? (
          <p class="text">{club.description}</p>
        ) : (
          <p>{say(offerPhrase((game ?? league?.game) as ShownTerms))}</p>
        )}
        {league?.visibility === 'members' && <p>{t('invite.members')}</p>}
        {!game && <p>{t('invite.named')}</p>}
        <a href="/rules" target="_blank" rel="noopener">
          {t('rule.title')}
        </a>
        {' · '}
        <PrivacyLink label={t('privacy.link')} />
      </Card>
      {children}
    </>
  );
}

/** The wings among which a link for a whole game of Allies lets its holder choose. */
function seatsToChoose({ game, seat }: Invitation): Seat[] {
  const open = game?.seats.filter(({ player, invited, byMail }) => !player && !invited && !byMail) ?? [];
  return seat || open.length < 2 ? [] : open.map(seatOf);
}

export function JoinScreen({ code }: { code: string }): VNode {
  const { t } = useWords();
  const { me } = useSession();
  const { refresh } = useCache();
  const invitation = useAnswer('/v1/invitations/{code}', { code });
  async function accept(body?: Seat): Promise<void> {
    try {
      go(addressOf(await api.post('/v1/invitations/{code}/accept', { code, body })), 'replace');
    } finally {
      refresh('invitations');
    }
  }
  function choices(offered: Invitation): VNode | VNode[] {
    const seats = seatsToChoose(offered);
    if (seats.length === 0) return <Action primary label={t('enter.accept')} run={() => accept()} />;
    return seats.map((seat) => (
      <Action
        key={seatName(seat)}
        primary
        label={t('play.take_seat', { seat: seatPhrase(seat) })}
        run={() => accept(seat)}
      />
    ));
  }
  return (
    <Narrow title={t('enter.invitation')}>
      <Loaded from={invitation}>
        {(offered) => <Offer invitation={offered}>{me ? <div class="row">{choices(offered)}</div> : <SignIn />}</Offer>}
      </Loaded>
    </Narrow>
  );
}
