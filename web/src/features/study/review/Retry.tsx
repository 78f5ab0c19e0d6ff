import type { JSX } from 'preact';
import { CountBar } from '../../../chess/board/CountBar';
import { MoveSentence, moveText } from '../../../chess/notation/MoveText';
import { causeSentence } from '../../../chess/review/words';
import { TaskLoop } from '../../../chess/task/loop';
import { TaskFeedback, TaskPage } from '../../../chess/task/TaskPage';
import type { MistakeView } from '../../../platform/engine/protocol';
import { familyOf } from '../../../platform/rules';
import type { Color, GameRecord, MoveView } from '../../../platform/rules/types';
import { BackLink } from '../../../ui/Heading';
import { t } from '../../../ui/i18n';
import { useKept } from '../../../ui/useKept';
import { retryTask } from './retryTask';
import { text } from './text';

interface Props {
  /** The game up to the mistake. */
  record: GameRecord;
  mistake: MistakeView;
  played: MoveView;
  orientation: Color;
  back: string;
  onNext?: () => void;
}

export function Retry({ record, mistake, played, orientation, back, onNext }: Props): JSX.Element {
  const loop = useKept(`retry ${mistake.ply}`, () => new TaskLoop(retryTask(record, mistake, played)));
  const [{ result, fault, hint, tried }, { count }] = [loop.state, loop.shown.position];
  const say = (move: string): string => text('retry.task', { move, color: t(`color.${played.piece.color}`) });
  const task = <MoveSentence say={say} move={played} family={familyOf(record.variant)} />;
  return (
    <TaskPage
      loop={loop}
      title={t('common.retry')}
      back={back}
      orientation={orientation}
      mistake={played.uci}
      actions={
        <>
          <BackLink to={back}>{text('retry.done')}</BackLink>
          {!result && (
            <button class="button" onClick={() => loop.giveHint()}>
              {text('retry.show')}
            </button>
          )}
          {result && onNext && (
            <button class="button primary" onClick={onNext}>
              {text('next')}
            </button>
          )}
        </>
      }
    >
      <TaskFeedback
        loop={loop}
        words={result ? text('retry.right') : fault ? `${causeSentence(fault, record)} ${text('retry.wrong')}` : task}
      >
        {hint?.move && !tried && <small>{t('game.hintIs', { move: moveText(hint.move) })}</small>}
      </TaskFeedback>
      {count && <CountBar count={count} />}
    </TaskPage>
  );
}
