import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { variantName } from '../../chess/notation/words';
import { solving } from '../../chess/puzzles/solving';
import { goalSentence, puzzleText } from '../../chess/puzzles/themes';
import { TaskLoop } from '../../chess/task/loop';
import { HintButton, TaskBoard, TaskFeedback } from '../../chess/task/TaskPage';
import { lineEnd, pathTo, recordAt, type Study } from '../../data/studies/study';
import { viewPosition } from '../../platform/rules';
import { t } from '../../ui/i18n';
import { paths } from '../../ui/route';
import { Frame } from './Frame';

/** The study's first move is the opponent's, and the reader finds the rest of its main line. */
export function EmbeddedPuzzle({ study }: { study: Study }): JSX.Element {
  const moves = pathTo(study, lineEnd(study)).flatMap((index) => study.moves[index]?.uci ?? []);
  const start = { ...recordAt(study, 0), actions: moves.slice(0, 1) };
  const [loop] = useState(() => new TaskLoop(solving(start, moves)));
  const { played, result, fault, hint } = loop.state;
  const [solver, { outcome }] = [viewPosition(start).turn, viewPosition(recordAt(study, lineEnd(study)))];
  const task = played > 0 ? puzzleText('goOn') : goalSentence(outcome?.winner === solver, moves.length, solver);
  return (
    <Frame
      title={variantName(study.variant)}
      path={paths.puzzles}
      board={<TaskBoard loop={loop} orientation={solver} />}
      actions={
        result ? (
          <button class="button" onClick={() => loop.set(loop.task)}>
            {t('common.retry')}
          </button>
        ) : (
          <HintButton loop={loop} label={hint && puzzleText('show')} />
        )
      }
    >
      <TaskFeedback
        loop={loop}
        tone={played > 0 ? 'right' : 'task'}
        words={result ? puzzleText('solved') : fault ? puzzleText(fault) : task}
      />
    </Frame>
  );
}
