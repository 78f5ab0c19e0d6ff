/** The screens that the first game does not need. The service worker caches them in the background. */
import type { FunctionComponent } from 'preact';
import { lazy, type Lazy } from '../ui/lazy';

export const AnalysisScreen = lazy(
  async () => (await import('../features/study/analysis/AnalysisScreen')).AnalysisScreen,
);
export const ArenaScreen = lazy(async () => (await import('../features/together/arena/ArenaScreen')).ArenaScreen);
export const ArenasScreen = lazy(async () => (await import('../features/together/arena/ArenasScreen')).ArenasScreen);
export const ChallengeScreen = lazy(
  async () => (await import('../features/together/friends/ChallengeScreen')).ChallengeScreen,
);
export const AwardsScreen = lazy(async () => (await import('../features/journey/AwardsScreen')).AwardsScreen);
export const DrillScreen = lazy(async () => (await import('../features/study/weak/DrillScreen')).DrillScreen);
export const ArriveScreen = lazy(async () => (await import('../features/keep/ArriveScreen')).ArriveScreen);
export const EditorScreen = lazy(async () => (await import('../features/study/editor/EditorScreen')).EditorScreen);
export const EndgameList = lazy(async () => (await import('../features/learn/endgames/EndgameList')).EndgameList);
export const FriendsScreen = lazy(
  async () => (await import('../features/together/friends/FriendsScreen')).FriendsScreen,
);
export const GuideScreen = lazy(async () => (await import('../features/learn/guide/GuideScreen')).GuideScreen);
export const ImportScreen = lazy(async () => (await import('../features/study/import/ImportScreen')).ImportScreen);
export const JoinScreen = lazy(async () => (await import('../features/together/live/JoinScreen')).JoinScreen);
export const JourneyScreen = lazy(async () => (await import('../features/journey/JourneyScreen')).JourneyScreen);
export const KeepScreen = lazy(async () => (await import('../features/keep/KeepScreen')).KeepScreen);
export const LearnScreen = lazy(async () => (await import('../features/learn/LearnScreen')).LearnScreen);
export const LessonList = lazy(async () => (await import('../features/learn/lessons/LessonList')).LessonList);
export const LessonScreen = lazy(async () => (await import('../features/learn/lessons/LessonScreen')).LessonScreen);
export const LiveScreen = lazy(async () => (await import('../features/together/live/LiveScreen')).LiveScreen);
export const Notices = lazy(async () => (await import('../features/together/notices/Notices')).Notices);
export const OnlineScreen = lazy(async () => (await import('../features/players/OnlineScreen')).OnlineScreen);
export const PlayersScreen = lazy(async () => (await import('../features/players/device/PlayersScreen')).PlayersScreen);
export const PuzzleList = lazy(async () => (await import('../features/learn/puzzles/PuzzleList')).PuzzleList);
export const PuzzleScreen = lazy(async () => (await import('../features/learn/puzzles/PuzzleScreen')).PuzzleScreen);
export const RatingsScreen = lazy(
  async () => (await import('../features/players/leaderboard/RatingsScreen')).RatingsScreen,
);
export const ReviewScreen = lazy(async () => (await import('../features/study/review/ReviewScreen')).ReviewScreen);
export const RunScreen = lazy(async () => (await import('../features/learn/puzzles/RunScreen')).RunScreen);
export const SettingsScreen = lazy(async () => (await import('../features/settings/SettingsScreen')).SettingsScreen);
export const SharedScreen = lazy(async () => (await import('../features/study/import/SharedScreen')).SharedScreen);
export const SimulScreen = lazy(async () => (await import('../features/together/simul/SimulScreen')).SimulScreen);
export const StuckWays = lazy(async () => (await import('../features/keep/StuckWays')).StuckWays);
export const StudyList = lazy(async () => (await import('../features/study/analysis/StudyList')).StudyList);
export const TogetherScreen = lazy(async () => (await import('../features/together/TogetherScreen')).TogetherScreen);
export const Trainer = lazy(async () => (await import('../features/learn/endgames/Trainer')).Trainer);
export const WeakSpots = lazy(async () => (await import('../features/study/weak/WeakSpots')).WeakSpots);

export const PaperScreen = lazy(async () => {
  const { preparePaper, PaperScreen } = await import('../features/school/paper/PaperScreen');
  await preparePaper();
  return PaperScreen;
});

/** The school's screens name lessons and themes, which belong to another feature. */
function withSyllabus<Props extends object>(load: () => Promise<FunctionComponent<Props>>): Lazy<Props> {
  return lazy(async () => {
    const [Screen, names, { syllabus }] = await Promise.all([
      load(),
      import('../features/school/pupil/names'),
      import('../features/learn/syllabus'),
    ]);
    return names.withSyllabus(Screen, syllabus);
  });
}

export const HomeworkAtHome = withSyllabus(
  async () => (await import('../features/school/pupil/Homework')).HomeworkAtHome,
);
export const HomeworkNotice = withSyllabus(
  async () => (await import('../features/school/pupil/Homework')).HomeworkNotice,
);
export const PupilScreen = withSyllabus(async () => (await import('../features/school/pupil/PupilScreen')).PupilScreen);
export const TeachingBar = lazy(async () => (await import('../features/school/teaching/TeachingBar')).TeachingBar);

export const SchoolScreen = withSyllabus(async () => {
  const { prepareSchool, SchoolScreen } = await import('../features/school/entrance/SchoolScreen');
  await prepareSchool();
  return SchoolScreen;
});

/** Over plain HTTP no service worker caches them, and a pupil's tablet may lose the network at any time. */
export function fetchPupilsScreens(): void {
  for (const screen of [PupilScreen, PlayersScreen, LessonScreen, PuzzleScreen, Trainer]) screen.fetch();
}

export const TournamentsScreen = lazy(async () => {
  const { prepareTournaments, TournamentsScreen } = await import('../features/school/TournamentsScreen');
  await prepareTournaments();
  return TournamentsScreen;
});
