import type { JSX } from 'preact';
import { CountBar } from '../../../chess/board/CountBar';
import { TableProgress } from '../../../chess/coach/Coach';
import { EngineFailure } from '../../../chess/engine/EngineFailure';
import { MoveSentence } from '../../../chess/notation/MoveText';
import { reasonSentence } from '../../../chess/notation/words';
import { HintButton, TaskFeedback, TaskPage } from '../../../chess/task/TaskPage';
import { Choice } from '../../../ui/Choice';
import { t } from '../../../ui/i18n';
import { paths } from '../../../ui/route';
import { useKept } from '../../../ui/useKept';
import { sideOf, TrainerController } from './controller';
import { drillOf, endings, hasPassed, STAGES, stages } from './drills';
import { EndgameList } from './EndgameList';
import './endgames.css';
import { text } from './text';

export function Trainer({ id, mode }: { id: string; mode?: string }): JSX.Element {
  const trainer = useKept(`trainer ${id} ${mode ?? ''}`, () => {
    const ending = endings.find((ending) => ending.id === id);
    return ending && new TrainerController({ ...drillOf(ending), ...(mode === 'mate' && { mode }) });
  });
  return trainer ? (
    <Round key={trainer.round.value.seed} trainer={trainer} />
  ) : (
    <main class="page">
      <EndgameList />
    </main>
  );
}

function wordsOf({ drill: { mode, count }, loop, round }: TrainerController): JSX.Element | string {
  const { reached, question, result, fault, hint, isHelped } = loop.state;
  const { outcome } = reached.position;
  if (outcome) {
    const verdict =
      result === 'solved' ? text(isHelped ? 'end.helped' : 'end.passed', { stage: round.value.stage }) : '';
    return `${reasonSentence(outcome)} ${verdict}`;
  }
  if (fault) {
    const { moves = 0, movesLeft: left = 0 } = fault.prospect ?? {};
    const key = mode === 'survive' ? 'slip.caught' : fault.prospect ? 'slip.late' : 'slip.draw';
    return <MoveSentence say={(move) => text(key, { move, moves, left })} move={fault.better} family={count} />;
  }
  if (hint?.move) return <MoveSentence say={(move) => t('game.hintIs', { move })} move={hint.move} family={count} />;
  const { moves, spareMoves: spare = 0 } = question?.prospect ?? {};
  return mode === 'mate' && moves ? text('task.mate', { moves, spare }) : text(`mode.${mode}.about`);
}

function Round({ trainer }: { trainer: TrainerController }): JSX.Element {
  const [{ drill, loop }, { stage }] = [trainer, trainer.round.value];
  const { reached, played, result, fault, refusal, hint, isFindingStart, retry } = loop.state;
  const frame = {
    loop,
    title: text(`ending.${drill.ending.id}`),
    subtitle: `${text(`mode.${drill.mode}`)} · ${text(`count.${drill.count}`)}`,
    back: paths.endgames,
    orientation: sideOf(drill),
  };
  if (isFindingStart)
    return <TaskPage {...frame}>{retry ? <EngineFailure retry={retry} /> : <TableProgress />}</TaskPage>;

  const [{ count }, goesUp] = [reached.position, trainer.isPassed && stage < STAGES];
  return (
    <TaskPage
      {...frame}
      arrows={fault && [fault.better.uci]}
      actions={
        <>
          {!result && <HintButton loop={loop} />}
          <button class={result ? 'button primary' : 'button'} onClick={() => trainer.begin(stage + Number(goesUp))}>
            {text(goesUp ? 'action.next' : 'action.another')}
          </button>
        </>
      }
    >
      {count && !result && <CountBar count={count} />}
      <TaskFeedback loop={loop} words={wordsOf(trainer)} />
      {(played === 0 || result) && !(fault ?? refusal ?? hint) && (
        <Choice
          label={text('stage')}
          value={stage}
          options={stages.map((value) => ({ value, label: `${value}${hasPassed(drill, value) ? ' ★' : ''}` }))}
          onChange={(next) => trainer.begin(next)}
        />
      )}
    </TaskPage>
  );
}
