import { render, type VNode } from 'preact';
import { AuthorizeScreen } from './account/authorize-screen.tsx';
import { DeviceScreen } from './account/device-screen.tsx';
import { JoinScreen } from './account/join-screen.tsx';
import { MailLinkScreen, UnsubscribeScreen } from './account/mail-screens.tsx';
import { PlayerScreen } from './account/player-screen.tsx';
import { SettingsScreen } from './account/settings-screen.tsx';
import { Members } from './account/sign-in.tsx';
import { adoptTokenFromLink } from './api.ts';
import { Token } from './game/board.tsx';
import { GameScreen } from './game/game-screen.tsx';
import { NewGame } from './game/new-game.tsx';
import { Home } from './home.tsx';
import { LeagueScreen } from './league/league-screen.tsx';
import { LeaguesScreen } from './league/leagues-screen.tsx';
import { usePath } from './navigation.ts';
import { RulesScreen } from './rules-screen.tsx';
import { loadSession, SessionContext } from './session.ts';
import { Loaded, useLoad } from './ui/load.tsx';

function screenAt(path: string): VNode {
  const [, section, name = ''] = path.split('/');
  switch (section) {
    case 'games':
      return <GameScreen id={name} />;
    case 'leagues':
      return name ? <LeagueScreen id={name} /> : <LeaguesScreen />;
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
      return (
        <Members>
          <NewGame />
        </Members>
      );
    case 'settings':
      return (
        <Members>
          <SettingsScreen />
        </Members>
      );
    case 'authorize':
      return <AuthorizeScreen />;
    case 'device':
      return (
        <Members>
          <DeviceScreen />
        </Members>
      );
    default:
      return <Home />;
  }
}

function Page(): VNode {
  const path = usePath();
  const session = useLoad(loadSession);
  const links = {
    '/': session.data?.me ? 'Games' : 'Sign up',
    '/leagues': 'Leagues',
    '/rules': 'Rules',
    ...(session.data?.me && { '/settings': 'Settings' }),
  };
  return (
    <>
      <header>
        <a class="brand" href="/">
          <Token side="red" rank="flag" />
          Fieldpost
        </a>
        <nav>
          {Object.entries(links).map(([href, name]) => (
            <a key={href} href={href} aria-current={href === path ? 'page' : undefined}>
              {name}
            </a>
          ))}
        </nav>
      </header>
      <main key={path}>
        <Loaded from={session}>
          {(loaded) => (
            <SessionContext.Provider value={{ ...loaded, refresh: session.reload }}>
              {screenAt(path)}
            </SessionContext.Provider>
          )}
        </Loaded>
      </main>
      <footer>
        Not affiliated with the owner of the Stratego trademark.{' '}
        <a href="/docs" target="_self">
          API reference
        </a>
      </footer>
    </>
  );
}

adoptTokenFromLink();
render(<Page />, document.body);
