import type { JSX } from 'preact';
import { GoalRing } from '../../../chess/awards/GoalRing';
import { CountBar } from '../../../chess/board/CountBar';
import { refocusBoard } from '../../../chess/board/focus';
import { moveText } from '../../../chess/notation/MoveText';
import { moveSentence, pieceName } from '../../../chess/notation/words';
import { TaskFeedback } from '../../../chess/task/TaskPage';
import { GOAL } from '../../../data/journey/goal';
import { doneToday, streak } from '../../../data/journey/today';
import { familyOf } from '../../../platform/rules';
import { t } from '../../../ui/i18n';
import type { LessonController } from './controller';
import { isDrill } from './model';
import { COUNT_START } from './problem';
import { text } from './text';

/** What the board shows by its marks, in words for a screen reader. */
function marksInWords({ loop, variant, step, stars, rings, arrows }: LessonController): string {
  const [{ hint, fault }, family] = [loop.state, familyOf(variant)];
  if (fault) return fault.answer ? moveSentence(fault.answer, family) : '';
  if (hint?.move) {
    const { piece } = hint.move;
    if (hint.isWhole) return t('game.hintIs', { move: moveText(hint.move) });
    return text('say.hint', { piece: pieceName(piece, family), square: piece.square });
  }
  return [
    stars.length > 0 && text('say.stars', { squares: stars.join(', ') }),
    rings.length > 0 && text('say.rings', { squares: rings.join(', ') }),
    !isDrill(step) && arrows.length > 0 && text('say.arrows', { moves: arrows.join(', ') }),
  ]
    .filter(Boolean)
    .join(' ');
}

function Count({ lesson: { loop, step } }: { lesson: LessonController }): JSX.Element | null {
  const { count } = loop.shown.position;
  if (count) return <CountBar count={count} />;
  if (isDrill(step) || !step.offersCount || !loop.canMove) return null;
  const start = (event: MouseEvent): void => {
    loop.act(COUNT_START);
    refocusBoard(event);
  };
  return (
    <section class="count" aria-label={t('count.label')}>
      <span class="grow">{t('count.open')}</span>
      <button class="button" onClick={start}>
        {t('count.start')}
      </button>
    </section>
  );
}

/** What stands under the board: the count, and the task or the answer to a move. */
export function LessonFeedback({ lesson }: { lesson: LessonController }): JSX.Element {
  const { loop, step } = lesson;
  const { question, result, fault, refusal, hint, played } = loop.state;
  const task = (!isDrill(step) && played > 1 ? step.then : undefined) ?? step.text;
  // No move is right while the count is still to be started.
  const lacksCount = hint !== undefined && !hint.move && !fault;
  const praise = result ? (step.done ?? 'praise.solved') : 'praise.move';
  const words = fault?.text ?? (lacksCount ? 'boardCount.miss' : question ? task : praise);
  return (
    <>
      <Count lesson={lesson} />
      <TaskFeedback loop={loop} words={text(words)} tone={lacksCount ? 'wrong' : question ? 'task' : 'right'}>
        {(refusal ?? lacksCount) && <small>{text(task)}</small>}
        {result && lesson.isLastStep && doneToday.value >= GOAL && (
          <small class="lesson-goal">
            <GoalRing done={GOAL} size={22} />
            {t('goal.met')} {streak.value.days > 1 && t('goal.streak', { days: streak.value.days })}
          </small>
        )}
        <span class="unseen"> {marksInWords(lesson)}</span>
      </TaskFeedback>
    </>
  );
}
