import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { MiniBoard } from '../../../../chess/board/MiniBoard';
import { EngineFailure } from '../../../../chess/engine/EngineFailure';
import { useWorker } from '../../../../chess/engine/useWorker';
import { MoveSentence } from '../../../../chess/notation/MoveText';
import { isReviewed, reviewGame } from '../../../../chess/review/reviewing';
import { lessonFor } from '../../../../chess/review/weakness';
import { causeSentence } from '../../../../chess/review/words';
import type { SavedGame } from '../../../../data/games/saved';
import { recordAt, studyOf } from '../../../../data/studies/study';
import { sian } from '../../../../platform/engine/client';
import { offlineState } from '../../../../platform/offline/offline';
import { familyOf, viewGame, viewPosition } from '../../../../platform/rules';
import { Meter } from '../../../../ui/Meter';
import { paths } from '../../../../ui/route';
import { text } from './text';
import { worstMistake } from './worstMistake';

/** The one move that did most to lose a game, and the way to try it again. */
export function TurningPoint({ game, offersLesson }: { game: SavedGame; offersLesson: boolean }): JSX.Element {
  // A sync may bring the same game as a new object, which must not interrupt its review.
  const [{ id, record, player }] = useState(game);
  // Who saves data has not fetched the engine that reviews, and is asked first.
  const [isWanted, setWanted] = useState(offlineState.peek() !== 'partly');
  const { answer: review, retry } = useWorker(isWanted ? id : undefined, () => reviewGame(game));
  // Only ending the worker interrupts a review that nobody waits for any more.
  useEffect(() => () => (isReviewed(record) ? undefined : sian.stop()), [record]);
  if (!isWanted) {
    return (
      <button class="link" onClick={() => setWanted(true)}>
        {text('look')}
      </button>
    );
  }
  if (retry) return <EngineFailure retry={retry} />;

  const moves = viewGame(record).turns.map(({ move }) => move);
  if (!review) {
    const work = sian.work.value;
    return (
      <div class="card turning-point">
        <Meter label={text('looking')} share={work?.task === 'review' ? work.done / (moves.length + 1) : 0} />
      </div>
    );
  }

  const movers = moves.map(({ piece }) => piece.color);
  const mistake = worstMistake(review, movers, player);
  const [move, family] = [mistake && moves[mistake.ply], familyOf(record.variant)];
  const lesson = offersLesson && (
    <a class="link" href={mistake ? paths.lesson(lessonFor(mistake)) : paths.lessons}>
      {text('lesson')}
    </a>
  );
  if (!mistake || !move) {
    return (
      <div class="card turning-point none">
        <span class="grow">{text('noTurningPoint')}</span>
        {lesson}
      </div>
    );
  }
  const { pieces } = viewPosition(record, mistake.ply + 1);
  return (
    <div class="card turning-point">
      <MiniBoard family={family} pieces={pieces} orientation={player} lastMove={move} />
      <div class="grow">
        <p role="status">
          <strong>
            <MoveSentence say={(move) => text('turningPoint', { move })} move={move} family={family} />
          </strong>
          <small>{causeSentence(mistake, recordAt(studyOf(record), mistake.ply - 1))}</small>
        </p>
        <div class="links">
          <a class="link" href={paths.review(id, mistake.ply + 1, 'retry')}>
            {text('retry')}
          </a>
          {lesson}
        </div>
      </div>
    </div>
  );
}
