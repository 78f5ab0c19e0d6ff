import type { JSX } from 'preact';
import { paths } from '../route';
import { viewGame } from '../rules';
import { games } from '../storage/games';
import { Unopened } from '../storage/Unopened';
import { OpenStudy } from '../studies/OpenStudy';
import { lineEnd, recordAt } from '../studies/study';
import { Review } from './Review';

/** The review of a finished game on this device, or of a study's main line. */
export function ReviewScreen({ id }: { id: string }): JSX.Element {
  const game = games.value.get(id);
  if (!game?.outcome) {
    return (
      <OpenStudy id={id}>
        {({ study }) => (
          <Review record={recordAt(study, lineEnd(study))} orientation="white" back={paths.analysis(id)} />
        )}
      </OpenStudy>
    );
  }
  try {
    viewGame(game.record);
  } catch {
    return <Unopened why="damaged" />;
  }
  const learner = game.opponent.kind === 'computer' ? game.player : undefined;
  return <Review record={game.record} orientation={game.player} learner={learner} back={paths.game(id)} />;
}
