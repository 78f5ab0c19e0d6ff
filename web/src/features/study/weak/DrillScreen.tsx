import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { CountBar } from '../../../chess/board/CountBar';
import { MoveSentence, moveText } from '../../../chess/notation/MoveText';
import { variantName } from '../../../chess/notation/words';
import { LessonLink } from '../../../chess/review/LessonLink';
import { causeSentence } from '../../../chess/review/words';
import { HintButton, TaskFeedback, TaskPage } from '../../../chess/task/TaskPage';
import { reviewsOf } from '../../../data/reviews/store';
import { familyOf } from '../../../platform/rules';
import { t } from '../../../ui/i18n';
import { goBack, paths } from '../../../ui/route';
import { useKept } from '../../../ui/useKept';
import { DrillController, type Round } from './drill';
import { text } from './text';
import './weak.css';
import { WeakSpots } from './WeakSpots';

function OpenRound({ drill, round }: { drill: DrillController; round: Round }): JSX.Element {
  const { number, spot, start, played, loop } = round;
  const [{ result, fault, hint, tried, isHelped }, { count }] = [loop.state, loop.shown.position];
  const isLast = number + 1 === drill.length;
  const family = familyOf(start.variant);
  const task = <MoveSentence say={(move) => text('task', { move })} move={played} family={family} />;
  const verdict = result ? text(isHelped ? 'solved.helped' : 'solved') : fault && causeSentence(fault, start);
  return (
    <TaskPage
      loop={loop}
      title={text(`kind.${spot.weakness}`)}
      subtitle={variantName(start.variant)}
      back={paths.weakSpots}
      corner={
        <p class="weak-count">
          {number + 1}/{drill.length}
        </p>
      }
      orientation={played.piece.color}
      mistake={played.uci}
      actions={
        <>
          {result ? (
            <button class="button primary" onClick={() => (isLast ? goBack(paths.weakSpots) : drill.next())}>
              {text(isLast ? 'done' : 'next')}
            </button>
          ) : (
            <HintButton loop={loop} />
          )}
          <LessonLink mistake={spot.slip} />
        </>
      }
    >
      <TaskFeedback loop={loop} words={verdict ?? task}>
        {hint?.move && !tried && <small>{t('game.hintIs', { move: moveText(hint.move) })}</small>}
        {result && (
          <small>
            {moveText(played)}? {causeSentence(spot.slip, start)}
          </small>
        )}
      </TaskFeedback>
      {count && <CountBar count={count} />}
    </TaskPage>
  );
}

function Sitting({ kind }: { kind: string }): JSX.Element {
  const drill = useKept(`drill ${kind}`, () => new DrillController(kind));
  const round = drill.round.value;
  return round ? (
    <OpenRound key={round.number} drill={drill} round={round} />
  ) : (
    <main class="page">
      <WeakSpots />
    </main>
  );
}

export function DrillScreen({ kind }: { kind: string }): JSX.Element {
  const [isLoaded, setLoaded] = useState(false);
  useEffect(() => {
    void reviewsOf()
      .load()
      .then(() => setLoaded(true));
  }, []);
  return isLoaded ? <Sitting kind={kind} /> : <p class="fine loading">{t('server.loading')}</p>;
}
