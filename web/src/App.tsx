import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { GameScreen } from './game/GameScreen';
import { GamesScreen } from './games/GamesScreen';
import { OnlineScreen } from './leaderboard/OnlineScreen';
import { route } from './route';
import { SettingsScreen } from './settings/SettingsScreen';
import { StartScreen } from './start/StartScreen';
import { lazy } from './ui/lazy';
import { Tabs } from './ui/Tabs';

const GuideScreen = lazy(async () => (await import('./guide/GuideScreen')).GuideScreen);
const ImportScreen = lazy(async () => (await import('./records/ImportScreen')).ImportScreen);
const SharedScreen = lazy(async () => (await import('./records/SharedScreen')).SharedScreen);

export function App(): JSX.Element {
  const [screen, id] = route.value;
  useEffect(() => {
    // What had the focus has gone with the last screen. This tells a screen reader where it now is.
    const main = document.querySelector('main');
    main?.setAttribute('tabindex', '-1');
    if (document.activeElement === document.body) main?.focus({ preventScroll: true });
  }, [screen, id]);
  switch (screen) {
    case 'game':
      return <GameScreen id={id ?? ''} />;
    case 'games':
      return (
        <Tabs current="games">
          <GamesScreen />
        </Tabs>
      );
    case 'guide':
      return (
        <Tabs current="guide">
          <GuideScreen topicId={id} />
        </Tabs>
      );
    case 'leaderboard':
    case 'replay':
    case 'account':
      return (
        <Tabs current="leaderboard">
          <OnlineScreen screen={screen} id={id} />
        </Tabs>
      );
    case 'import':
    case 'shared':
      return (
        <Tabs current="games">{screen === 'import' ? <ImportScreen /> : <SharedScreen payload={id ?? ''} />}</Tabs>
      );
    case 'settings':
      return (
        <Tabs current="settings">
          <SettingsScreen />
        </Tabs>
      );
    default:
      return (
        <Tabs current="start">
          <StartScreen />
        </Tabs>
      );
  }
}
