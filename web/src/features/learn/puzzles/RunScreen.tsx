import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { MiniBoard } from '../../../chess/board/MiniBoard';
import { solverOf, type Puzzle } from '../../../chess/puzzles/puzzles';
import { puzzleText, taskSentence } from '../../../chess/puzzles/themes';
import { TaskFeedback, TaskPage } from '../../../chess/task/TaskPage';
import { choices } from '../../../data/choices';
import { mainVariants, viewPosition } from '../../../platform/rules';
import { Heading } from '../../../ui/Heading';
import { Icon } from '../../../ui/Icon';
import { paths } from '../../../ui/route';
import { useKept } from '../../../ui/useKept';
import './puzzles.css';
import { bestRun, PENALTY_SECONDS, RUN_SECONDS, RunController } from './run';
import { text } from './text';

const HURRY_SECONDS = 20;

function Clock({ controller }: { controller: RunController }): JSX.Element {
  const seconds = controller.secondsLeft.value;
  return (
    <div class={`run-clock ${seconds <= HURRY_SECONDS ? 'low' : ''}`} role="timer" aria-label={text('run.left')}>
      <strong>
        {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
      </strong>
      <span class="track">
        <span style={{ width: `${(100 * seconds) / RUN_SECONDS}%` }} />
      </span>
    </div>
  );
}

function Missed({ puzzle, number }: { puzzle: Puzzle; number: number }): JSX.Element {
  const { family } = choices.value;
  const record = { variant: mainVariants[family][0], fen: puzzle.fen, actions: puzzle.moves.slice(0, 1) };
  return (
    <a href={paths.puzzle('rated', puzzle.id)} aria-label={text('run.missedOne', { number })}>
      <MiniBoard family={family} pieces={viewPosition(record).pieces} orientation={solverOf(puzzle)} />
    </a>
  );
}

/** What comes before a run, and after it. */
function Lobby({ controller }: { controller: RunController }): JSX.Element {
  const run = controller.run.value;
  const isBest = run !== undefined && run.solved > run.toBeat;
  return (
    <main class="page">
      <Heading back={paths.puzzles}>{text('run')}</Heading>
      <div class={`card run-card ${isBest ? 'best' : ''}`} role="status">
        <Icon name={isBest ? 'cup' : 'timer'} />
        {run && <strong class="run-score">{run.solved}</strong>}
        <p>{run ? text(isBest ? 'run.newBest' : 'run.over') : text('run.about', { seconds: PENALTY_SECONDS })}</p>
        {!isBest && bestRun.value > 0 && <small>{text('run.best', { count: bestRun.value })}</small>}
      </div>
      <button class="button primary" onClick={() => controller.start()}>
        {text(run ? 'run.again' : 'run.start')}
      </button>
      {run && run.missed.length > 0 && (
        <section class="group">
          <h2>{text('run.missed')}</h2>
          <div class="run-missed">
            {run.missed.map((puzzle, index) => (
              <Missed key={puzzle.id} puzzle={puzzle} number={index + 1} />
            ))}
          </div>
        </section>
      )}
    </main>
  );
}

export function RunScreen(): JSX.Element {
  const controller = useKept('run', () => new RunController());
  useEffect(() => controller.keepTime(), [controller]);
  const [round, run] = [controller.round.value, controller.run.value];
  if (!round || !run) return <Lobby controller={controller} />;

  const { puzzle, loop } = round;
  const { played, result, fault } = loop.state;
  const task = played > 1 ? puzzleText('goOn') : taskSentence(puzzle, solverOf(puzzle));
  return (
    <div class="run">
      <TaskPage
        key={puzzle.id}
        loop={loop}
        title={text('run')}
        subtitle={run.toBeat > 0 ? text('run.best', { count: bestRun.value }) : undefined}
        back={paths.puzzles}
        corner={
          <p class="run-tally">
            <Icon name="tick" />
            <span class="unseen">{text('daily.solved')}</span>
            <strong>{run.solved}</strong>
          </p>
        }
        orientation={solverOf(puzzle)}
      >
        <Clock controller={controller} />
        <TaskFeedback
          loop={loop}
          tone={played > 1 ? 'right' : 'task'}
          words={result ? puzzleText('solved') : fault ? text('run.wrong', { seconds: PENALTY_SECONDS }) : task}
        />
      </TaskPage>
    </div>
  );
}
