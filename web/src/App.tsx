import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { GameScreen } from './game/GameScreen';
import { GamesScreen } from './games/GamesScreen';
import * as later from './later';
import { OnlineScreen } from './leaderboard/OnlineScreen';
import { route } from './route';
import { SettingsScreen } from './settings/SettingsScreen';
import { StartScreen } from './start/StartScreen';
import { focusMain } from './ui/focus';
import { Tabs, type Tab } from './ui/Tabs';

/** The screen at an address, and the tab that it is under unless it fills the page. */
function screenAt([screen, id, ...rest]: string[]): [JSX.Element, Tab?] {
  switch (screen) {
    case 'game':
      return [<GameScreen id={id ?? ''} />];
    case 'review':
      return [<later.ReviewScreen key={id} id={id ?? ''} at={Number(rest[0]) || 0} isRetrying={rest[1] === 'retry'} />];
    case 'together':
      return [<later.TogetherScreen page={id} />, 'start'];
    case 'join':
      return [<later.JoinScreen code={id} />, 'start'];
    case 'live':
      return [<later.LiveScreen key={id} id={id ?? ''} />];
    case 'simul':
      return [<later.SimulScreen key={id} id={id ?? ''} page={rest[0]} />];
    case 'ratings':
      return [<later.RatingsScreen />, 'leaderboard'];
    case 'games':
      return [<GamesScreen />, 'games'];
    case 'shared':
      return [<later.SharedScreen payload={id ?? ''} />, 'games'];
    case 'leaderboard':
    case 'replay':
    case 'account':
      return [<OnlineScreen screen={screen} id={id} />, 'leaderboard'];
    case 'learn':
      return [<later.LearnScreen />, 'learn'];
    case 'lessons':
      return id ? [<later.LessonScreen id={id} />] : [<later.LessonList />, 'learn'];
    case 'puzzles':
      return id ? [<later.PuzzleScreen key={id} kind={id} id={rest[0]} />] : [<later.PuzzleList />, 'learn'];
    case 'endgames':
      return id ? [<later.Trainer id={id} />] : [<later.EndgameList />, 'learn'];
    case 'guide':
      return [<later.GuideScreen topicId={id} />, 'learn'];
    case 'analysis':
      return id
        ? [<later.AnalysisScreen key={id} id={id} at={rest[0]} side={rest[1]} />]
        : [<later.StudyList />, 'learn'];
    case 'editor':
      return [<later.EditorScreen />];
    case 'import':
      return [<later.ImportScreen />, 'learn'];
    case 'settings':
      return [<SettingsScreen />, 'settings'];
    default:
      return [<StartScreen />, 'start'];
  }
}

export function App(): JSX.Element {
  const [name, id] = route.value;
  useEffect(focusMain, [name, id]);
  const [screen, tab] = screenAt(route.value);
  return tab ? <Tabs current={tab}>{screen}</Tabs> : screen;
}
