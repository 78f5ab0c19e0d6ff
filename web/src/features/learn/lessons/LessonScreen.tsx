import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { refocusBoard } from '../../../chess/board/focus';
import { variantName } from '../../../chess/notation/words';
import { choices } from '../../../data/choices';
import { familyOf } from '../../../platform/rules';
import type { Variant } from '../../../platform/rules/types';
import { t } from '../../../ui/i18n';
import { Icon, type IconName } from '../../../ui/Icon';
import { paths, replaceScreen } from '../../../ui/route';
import { Stage } from '../../../ui/Stage';
import { Coach } from './Coach';
import { lessonsOf, variantOf } from './course';
import { LessonBoard } from './LessonBoard';
import './lessons.css';
import type { Lesson } from './model';
import { Run } from './run';
import { text } from './text';

export function LessonScreen({ id }: { id: string }): JSX.Element {
  const { family } = choices.value;
  const lesson = lessonsOf(family).find((lesson) => lesson.id === id);
  return lesson ? (
    <Playing key={`${family} ${id}`} lesson={lesson} variant={variantOf(lesson, family)} />
  ) : (
    <main class="page notice-page">
      <h1>{text('list.missing')}</h1>
      <a class="button" href={paths.lessons}>
        {text('list.title')}
      </a>
    </main>
  );
}

function Playing({ lesson, variant }: { lesson: Lesson; variant: Variant }): JSX.Element {
  const [run] = useState(() => new Run(lesson, variant));
  useLayoutEffect(() => run.start(), [run]);
  const [number, total] = [run.index.value + 1, lesson.steps.length];
  const solved = run.index.value + Number(run.standing.value.isSolved);
  return (
    <Stage
      title={text(`title.${lesson.id}`)}
      subtitle={variantName(variant)}
      back={paths.lessons}
      corner={
        <span class="lesson-steps" role="img" aria-label={text('say.step', { number, total })}>
          {lesson.steps.map((step, index) => (
            <span key={step.text} class={index < solved ? 'solved' : ''} />
          ))}
        </span>
      }
      board={<LessonBoard run={run} />}
      actions={<Action run={run} />}
    >
      <Coach run={run} />
    </Stage>
  );
}

/** The one button under a lesson. */
function Action({ run }: { run: Run }): JSX.Element {
  const { fault, isSolved } = run.standing.value;
  if (fault) return <Onward icon="undo" label={t('common.retry')} onPress={() => run.retry()} />;
  if (run.isFinished.value) {
    const lessons = lessonsOf(familyOf(run.variant));
    const next = lessons[lessons.findIndex(({ id }) => id === run.lesson.id) + 1];
    const label = next ? t('guide.next', { title: text(`title.${next.id}`) }) : text('action.finish');
    return (
      <Onward icon="next" label={label} onPress={() => replaceScreen(next ? paths.lesson(next.id) : paths.learn)} />
    );
  }
  if (isSolved) return <Onward icon="next" label={text('action.continue')} onPress={() => run.nextStep()} />;
  return (
    <button class="button" disabled={!run.isPlaying.value} onClick={() => run.giveHint()}>
      <Icon name="bulb" />
      {t('game.hint')}
    </button>
  );
}

/** The way on when the board is at rest. It takes the keyboard's focus, and gives it back to the board. */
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
