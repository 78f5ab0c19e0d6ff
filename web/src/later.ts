/** The screens that the first game does not need. The service worker caches them in the background. */
import { lazy } from './ui/lazy';

export const AnalysisScreen = lazy(async () => (await import('./analysis/AnalysisScreen')).AnalysisScreen);
export const EditorScreen = lazy(async () => (await import('./editor/EditorScreen')).EditorScreen);
export const EndgameList = lazy(async () => (await import('./endgames/EndgameList')).EndgameList);
export const GuideScreen = lazy(async () => (await import('./guide/GuideScreen')).GuideScreen);
export const ImportScreen = lazy(async () => (await import('./records/ImportScreen')).ImportScreen);
export const JoinScreen = lazy(async () => (await import('./live/JoinScreen')).JoinScreen);
export const LearnScreen = lazy(async () => (await import('./learn/LearnScreen')).LearnScreen);
export const LessonList = lazy(async () => (await import('./lessons/LessonList')).LessonList);
export const LessonScreen = lazy(async () => (await import('./lessons/LessonScreen')).LessonScreen);
export const LiveScreen = lazy(async () => (await import('./live/LiveScreen')).LiveScreen);
export const PuzzleList = lazy(async () => (await import('./puzzles/PuzzleList')).PuzzleList);
export const PuzzleScreen = lazy(async () => (await import('./puzzles/PuzzleScreen')).PuzzleScreen);
export const RatingsScreen = lazy(async () => (await import('./live/RatingsScreen')).RatingsScreen);
export const ReviewScreen = lazy(async () => (await import('./review/ReviewScreen')).ReviewScreen);
export const SharedScreen = lazy(async () => (await import('./records/SharedScreen')).SharedScreen);
export const SimulScreen = lazy(async () => (await import('./simul/SimulScreen')).SimulScreen);
export const StudyList = lazy(async () => (await import('./analysis/StudyList')).StudyList);
export const TogetherScreen = lazy(async () => (await import('./live/TogetherScreen')).TogetherScreen);
export const Trainer = lazy(async () => (await import('./endgames/Trainer')).Trainer);
