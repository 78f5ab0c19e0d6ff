import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { draftAddress } from '../../../chess/drafts';
import { games } from '../../../data/games/store';
import { lineEnd, pathTo, recordAt, START, studyOf, type Study } from '../../../data/studies/study';
import { viewGame } from '../../../platform/rules';
import { Heading } from '../../../ui/Heading';
import { t } from '../../../ui/i18n';
import { paths } from '../../../ui/route';
import { Unopened } from '../../../ui/Unopened';
import { OpenStudy } from '../OpenStudy';
import { rankedGameIn, RankedWarning } from '../rankedGame';
import { Review, type Place } from './Review';

function StudyReview({ study, ...place }: Place & { study: Study }): JSX.Element {
  const record = useMemo(() => recordAt(study, lineEnd(study)), [study]);
  const [rankedGame, back] = [rankedGameIn(record), paths.analysis(place.id)];
  const analysisAt = (ply: number): string => paths.analysis(place.id, pathTo(study, lineEnd(study))[ply - 1] ?? START);
  return rankedGame ? (
    <main class="page">
      <Heading back={back}>{t('game.review')}</Heading>
      <RankedWarning game={rankedGame} />
    </main>
  ) : (
    <Review {...place} {...{ record, back, analysisAt }} orientation="white" />
  );
}

/** The review of a finished game on this device, or of a study's main line. */
export function ReviewScreen(place: Place): JSX.Element {
  const game = games.value.get(place.id);
  if (!game?.outcome)
    return <OpenStudy id={place.id}>{({ study }) => <StudyReview {...place} study={study} />}</OpenStudy>;
  const { record, player, opponent } = game;
  try {
    viewGame(record);
  } catch {
    return <Unopened why="damaged" />;
  }
  return (
    <Review
      {...place}
      record={record}
      game={game}
      orientation={player}
      learner={opponent.kind === 'friend' ? undefined : player}
      back={paths.game(place.id)}
      analysisAt={(ply) => draftAddress(studyOf(record), ply - 1, player)}
    />
  );
}
