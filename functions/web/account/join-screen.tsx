import type { VNode } from 'preact';
import type { Schemas } from '../../../shared/client/index.ts';
import { termsInWords } from '../../../shared/text/words.ts';
import { api, call } from '../api.ts';
import { go, useTitle } from '../navigation.ts';
import { Action } from '../ui/forms.tsx';
import { Loaded, useLoad } from '../ui/load.tsx';
import { Members } from './sign-in.tsx';

export function InvitationWords({ game, league }: Schemas['Invitation']): VNode {
  return (
    <p>
      {game &&
        `${game.seats.find(({ player }) => player)?.player} invites you to a game of Stratego: ${termsInWords(game)}. `}
      {league && `${league.organizers[0]} invites you to the league ${league.name}: ${termsInWords(league.game)}. `}
      <a href="/rules" target="_blank" rel="noopener">
        How to play
      </a>
    </p>
  );
}

export function JoinScreen({ code }: { code: string }): VNode {
  useTitle('An invitation');
  const request = { params: { path: { code } } };
  const invitation = useLoad(() => call(api.GET('/v1/invitations/{code}', request)));
  const accept = async (): Promise<void> => {
    const { game, league } = await call(api.POST('/v1/invitations/{code}/accept', request));
    go(game ? `/games/${game.id}` : `/leagues/${league?.id}`);
  };
  return (
    <div class="narrow">
      <h1>You are invited</h1>
      <Loaded from={invitation}>
        {({ game, league }) => (
          <>
            <InvitationWords game={game} league={league} />
            <Members>
              <Action primary run={accept}>
                Accept the invitation
              </Action>
            </Members>
          </>
        )}
      </Loaded>
    </div>
  );
}
