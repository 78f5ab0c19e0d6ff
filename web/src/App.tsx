import type { JSX } from 'preact';
import { GameScreen } from './game/GameScreen';
import { GamesScreen } from './games/GamesScreen';
import { LazyGuide } from './guide/LazyGuide';
import { route } from './route';
import { SettingsScreen } from './settings/SettingsScreen';
import { StartScreen } from './start/StartScreen';
import { Tabs } from './ui/Tabs';

export function App(): JSX.Element {
  const [screen, id] = route.value;
  switch (screen) {
    case 'game':
      return <GameScreen key={id} id={id ?? ''} />;
    case 'games':
      return (
        <Tabs current="games">
          <GamesScreen />
        </Tabs>
      );
    case 'guide':
      return (
        <Tabs current="guide">
          <LazyGuide topic={id} />
        </Tabs>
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
