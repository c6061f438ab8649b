import type { VNode } from 'preact';
import { AuthorizeScreen } from './account/authorize-screen.tsx';
import { DeviceScreen } from './account/device-screen.tsx';
import { IssuerScreen } from './account/issuer-screen.tsx';
import { JoinScreen } from './account/join-screen.tsx';
import { MailLinkScreen, UnsubscribeScreen } from './account/mail-screens.tsx';
import { PlayerScreen } from './account/player-screen.tsx';
import { Members, SignInScreen } from './account/sign-in.tsx';
import { ClubScreen } from './club/club-screen.tsx';
import { ClubsScreen } from './club/clubs-screen.tsx';
import { LadderScreen } from './club/ladder-screen.tsx';
import { GameScreen } from './game/game-screen.tsx';
import { LeagueScreen } from './league/league-screen.tsx';
import { LeaguesScreen } from './league/leagues-screen.tsx';
import { ArchiveScreen } from './lobby/archive-screen.tsx';
import { HomeScreen } from './lobby/home-screen.tsx';
import { NewGameScreen } from './lobby/new-game-screen.tsx';
import { RulesScreen } from './rules-screen.tsx';
import { SettingsScreen } from './settings/settings-screen.tsx';
import { useWords } from './state/words.ts';
import { Narrow } from './ui/layout.tsx';

function Nowhere(): VNode {
  const { t } = useWords();
  return (
    <Narrow title={t('ui.nowhere')}>
      <a href="/">{t('ui.home')}</a>
    </Narrow>
  );
}

/** `functions/api/files.ts` lists the same addresses, at which it serves the page. */
export function screenAt(path: string): VNode {
  const [, section, name = ''] = path.split('/');
  const forMembers = (screen: VNode): VNode => <Members isScreen>{screen}</Members>;
  switch (section) {
    case 'games':
      return name ? <GameScreen id={name.toLowerCase()} /> : forMembers(<ArchiveScreen />);
    case 'leagues':
      return name ? <LeagueScreen id={name.toLowerCase()} /> : <LeaguesScreen />;
    case 'clubs':
      return name ? <ClubScreen id={name.toLowerCase()} /> : <ClubsScreen />;
    case 'ladders':
      return <LadderScreen id={name.toLowerCase()} />;
    case 'players':
      return <PlayerScreen handle={name} />;
    case 'join':
      return <JoinScreen code={name} />;
    case 'mail':
      return <MailLinkScreen />;
    case 'unsubscribe':
      return <UnsubscribeScreen code={name} />;
    case 'rules':
      return <RulesScreen />;
    case 'new':
      return forMembers(<NewGameScreen />);
    case 'settings':
      return forMembers(<SettingsScreen />);
    case 'sign-in':
      return <SignInScreen />;
    case 'signed-in':
      return <IssuerScreen />;
    case 'authorize':
      return <AuthorizeScreen />;
    case 'device':
      return forMembers(<DeviceScreen />);
    case '':
      return <HomeScreen />;
    default:
      return <Nowhere />;
  }
}
