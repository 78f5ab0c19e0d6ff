import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { refocusBoard } from '../../../chess/board/focus';
import { variantName } from '../../../chess/notation/words';
import { HintButton, TaskPage } from '../../../chess/task/TaskPage';
import { choices } from '../../../data/choices';
import { familyOf } from '../../../platform/rules';
import { t } from '../../../ui/i18n';
import { Icon, type IconName } from '../../../ui/Icon';
import { paths, replaceScreen } from '../../../ui/route';
import { useKept } from '../../../ui/useKept';
import { LessonController } from './controller';
import { lessonsOf, variantOf } from './course';
import { LessonFeedback } from './LessonFeedback';
import './lessons.css';
import { text } from './text';

export function LessonScreen({ id }: { id: string }): JSX.Element {
  const { family } = choices.value;
  const name = `lesson ${family} ${id}`;
  const lesson = useKept(name, () => {
    const found = lessonsOf(family).find((lesson) => lesson.id === id);
    return found && new LessonController(found, variantOf(found, family));
  });
  return lesson ? (
    <OpenLesson key={name} lesson={lesson} />
  ) : (
    <main class="page notice-page">
      <h1>{text('list.missing')}</h1>
      <a class="button" href={paths.lessons}>
        {text('list.title')}
      </a>
    </main>
  );
}

function marksOf({ loop, stars, rings }: LessonController): [string, string][] {
  const [{ pieces }, { hint, tried }] = [loop.shown.position, loop.state];
  const marks = rings.map((ring): [string, string] => [ring, 'ringed']);
  for (const star of stars) marks.push([star, pieces.some(({ square }) => square === star) ? 'star on-piece' : 'star']);
  return hint?.move && !tried ? [...marks, [hint.move.piece.square, 'hinted']] : marks;
}

function OpenLesson({ lesson }: { lesson: LessonController }): JSX.Element {
  const [{ loop, variant }, { id, steps }] = [lesson, lesson.lesson];
  const { result, fault, hint } = loop.state;
  const solved = lesson.index.value + (result ? 1 : 0);
  const arrows = fault?.answer ? [fault.answer.uci] : lesson.arrows;
  const { pieces } = loop.shown.position;
  const isThreat = pieces.some(({ color, square }) => color === 'black' && arrows[0]?.startsWith(square));
  const progress = text('say.step', { number: lesson.index.value + 1, total: steps.length });
  return (
    <TaskPage
      loop={loop}
      title={text(`title.${id}`)}
      subtitle={variantName(variant)}
      back={paths.lessons}
      corner={
        <span class="lesson-steps" role="img" aria-label={progress}>
          {steps.map((step, index) => (
            <span key={step.text} class={index < solved ? 'solved' : ''} />
          ))}
        </span>
      }
      orientation="white"
      boardClass={`lesson-board ${isThreat && (fault ?? !hint?.isWhole) ? 'threatened' : ''}`}
      marks={marksOf(lesson)}
      arrows={arrows}
      actions={<Action lesson={lesson} />}
    >
      <LessonFeedback lesson={lesson} />
    </TaskPage>
  );
}

/** The one button under a lesson. */
function Action({ lesson }: { lesson: LessonController }): JSX.Element {
  const { loop } = lesson;
  if (loop.state.fault) return <Onward icon="undo" label={t('common.retry')} onPress={() => loop.tryAgain()} />;
  if (!loop.state.result) return <HintButton loop={loop} />;
  if (!lesson.isLastStep)
    return <Onward icon="next" label={text('action.continue')} onPress={() => lesson.nextStep()} />;
  const lessons = lessonsOf(familyOf(lesson.variant));
  const next = lessons[lessons.findIndex(({ id }) => id === lesson.lesson.id) + 1];
  const label = next ? text('action.next', { title: text(`title.${next.id}`) }) : text('action.finish');
  return <Onward icon="next" label={label} onPress={() => replaceScreen(next ? paths.lesson(next.id) : paths.learn)} />;
}

/** The button that goes on after a wrong move or a solved step. It takes the keyboard's focus, and gives it back to the board. */
function Onward({ icon, label, onPress }: { icon: IconName; label: string; onPress: () => void }): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current?.focus({ preventScroll: true }), []);
  const press = (event: MouseEvent): void => {
    onPress();
    refocusBoard(event);
  };
  return (
    <button ref={button} class={`button primary onward-${icon}`} onClick={press}>
      <Icon name={icon} />
      {label}
    </button>
  );
}
