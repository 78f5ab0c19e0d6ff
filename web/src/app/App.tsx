import { Fragment, type JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { isClassTablet, isPupil, role } from '../data/classes/role';
import { challenges } from '../data/live/challenges';
import { dailyNews } from '../data/live/daily';
import { joinedGames } from '../data/live/invitations';
import { news, seek } from '../data/live/seek';
import { owner } from '../data/owner';
import { KeepNotice } from '../features/keep/KeepNotice';
import { GameScreen } from '../features/play/game/GameScreen';
import { GamesScreen } from '../features/play/GamesScreen';
import { StartOpponent } from '../features/play/start/StartOpponent';
import { StartScreen } from '../features/play/start/StartScreen';
import { BackToClass } from '../features/school/pupil/BackToClass';
import { stuck } from '../platform/deliver';
import { focusMain } from '../ui/focus';
import { t } from '../ui/i18n';
import { route } from '../ui/route';
import { Sheet } from '../ui/Sheet';
import * as screens from './screens';
import { Tabs, type Tab } from './Tabs';

/** The screen at an address, and the tab that it is under unless it fills the page. */
function screenAt([screen, id, ...rest]: string[]): [JSX.Element, Tab?] {
  switch (screen) {
    case 'game':
      return [<GameScreen id={id ?? ''} />];
    case 'play':
      return [<StartOpponent rung={Number(id)} />];
    case 'journey':
      return [<screens.JourneyScreen />, 'start'];
    case 'awards':
      return [<screens.AwardsScreen />, 'start'];
    case 'review':
      return [
        <screens.ReviewScreen key={id} id={id ?? ''} at={Number(rest[0]) || 0} isRetrying={rest[1] === 'retry'} />,
      ];
    case 'together':
      return [<screens.TogetherScreen page={id} />, 'start'];
    case 'friends':
      return [<screens.FriendsScreen />, 'start'];
    case 'challenge':
      return [<screens.ChallengeScreen name={id ?? ''} />, 'start'];
    case 'join':
      return [<screens.JoinScreen code={id} />, 'start'];
    case 'live':
      return [<screens.LiveScreen key={id} id={id ?? ''} />];
    case 'simul':
      return [<screens.SimulScreen key={id} id={id ?? ''} page={rest[0]} />];
    case 'arena':
      return id ? [<screens.ArenaScreen key={id} id={id} />] : [<screens.ArenasScreen />, 'start'];
    case 'ratings':
      return [<screens.RatingsScreen />, 'leaderboard'];
    case 'games':
      return [<GamesScreen />, 'games'];
    case 'shared':
      return [<screens.SharedScreen payload={id ?? ''} rest={rest} />, 'games'];
    case 'leaderboard':
    case 'replay':
    case 'account':
    case 'player':
      return [<screens.OnlineScreen screen={screen} id={id} />, 'leaderboard'];
    case 'learn':
      return [<screens.LearnScreen />, 'learn'];
    case 'lessons':
      return id ? [<screens.LessonScreen id={id} />] : [<screens.LessonList />, 'learn'];
    case 'puzzles':
      return id ? [<screens.PuzzleScreen key={id} kind={id} id={rest[0]} />] : [<screens.PuzzleList />, 'learn'];
    case 'run':
      return [<screens.RunScreen />];
    case 'weak':
      return id ? [<screens.DrillScreen key={id} kind={id} />] : [<screens.WeakSpots />, 'learn'];
    case 'endgames':
      return id ? [<screens.Trainer id={id} mode={rest[0]} />] : [<screens.EndgameList />, 'learn'];
    case 'guide':
      return [<screens.GuideScreen topicId={id} />, 'learn'];
    case 'analysis':
      return id
        ? [<screens.AnalysisScreen key={id} id={id} at={rest[0]} side={rest[1]} />]
        : [<screens.StudyList />, 'learn'];
    case 'editor':
      return [<screens.EditorScreen />];
    case 'import':
      return [<screens.ImportScreen />, 'learn'];
    case 'school': {
      const signIn = <screens.OnlineScreen screen="account" />;
      return [<screens.SchoolScreen address={[id ?? '', ...rest]} signIn={signIn} />, 'start'];
    }
    case 'class': {
      const hasBoard = id === 'board' || (id === 'homework' && rest[0]);
      return [<screens.PupilScreen page={id} id={rest[0]} />, hasBoard ? undefined : 'start'];
    }
    case 'tournaments':
      return [<screens.TournamentsScreen id={id} address={rest} />, rest[1] === 'projector' ? undefined : 'start'];
    case 'paper':
      return [<screens.PaperScreen page={id} address={rest} />, 'start'];
    case 'players':
      return [<screens.PlayersScreen />, 'start'];
    case 'settings':
      return [<screens.SettingsScreen />, 'settings'];
    case 'keep':
      return [<screens.KeepScreen />, 'settings'];
    case 'arrive':
      return [<screens.ArriveScreen key={id} payload={id} page={`#/${rest.join('/')}`} />, 'settings'];
    default:
      return [
        <StartScreen>
          {isPupil.value ? <screens.HomeworkAtHome /> : isClassTablet.value && <BackToClass />}
        </StartScreen>,
        'start',
      ];
  }
}

function News(): JSX.Element | null {
  const hasNews = [joinedGames, challenges, dailyNews].some(({ value }) => value.length > 0);
  return !(hasNews || seek.value || news.value) ? null : (
    <div class="notices">
      <screens.Notices />
    </div>
  );
}

function Stuck({ wanted }: { wanted: File | 'print' }): JSX.Element {
  return (
    <Sheet title={t(wanted === 'print' ? 'stuck.print' : 'stuck.file')} onClose={() => (stuck.value = undefined)}>
      <screens.StuckWays wanted={wanted} />
    </Sheet>
  );
}

route.subscribe(() => (stuck.value = undefined));
isPupil.subscribe((is) => is && screens.fetchPupilsScreens());

export function App(): JSX.Element {
  const [name] = route.value;
  useEffect(focusMain, [route.value]);
  const [screen, tab] = screenAt(route.value);
  // Nothing of one player's screen stays for the next.
  return (
    <Fragment key={owner.value.id}>
      {role.value.teaching && <screens.TeachingBar />}
      {tab ? (
        <Tabs current={tab}>
          {!name && <KeepNotice />}
          {screen}
        </Tabs>
      ) : (
        screen
      )}
      {stuck.value && <Stuck wanted={stuck.value} />}
      <News />
      {isPupil.value && <screens.HomeworkNotice />}
    </Fragment>
  );
}
