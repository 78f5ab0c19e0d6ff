import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { draftAddress } from '../../../chess/drafts';
import { moveText } from '../../../chess/notation/MoveText';
import { squareText } from '../../../chess/notation/squares';
import { pieceName, variantName } from '../../../chess/notation/words';
import { solverOf } from '../../../chess/puzzles/puzzles';
import { puzzleText, taskSentence, themeName, themes } from '../../../chess/puzzles/themes';
import { SharePuzzle } from '../../../chess/share/SharePuzzle';
import { HintButton, TaskFeedback, TaskPage } from '../../../chess/task/TaskPage';
import { studyOf } from '../../../data/studies/study';
import { familyOf } from '../../../platform/rules';
import { t } from '../../../ui/i18n';
import { IconButton } from '../../../ui/Icon';
import { paths, useAddress } from '../../../ui/route';
import { useKept } from '../../../ui/useKept';
import { PuzzleController, type Round } from './controller';
import { PuzzleList } from './PuzzleList';
import './puzzles.css';
import { rating } from './results';
import { text } from './text';

export function PuzzleScreen({ kind, id }: { kind: string; id?: string }): JSX.Element {
  const controller = useKept(`puzzles ${kind}`, () => new PuzzleController(kind, id));
  const round = controller.round.value;
  useAddress(round !== undefined && paths.puzzle(kind, round.puzzle.id));
  const theme = themes.find((theme) => theme === kind);
  const named = kind === 'missed' || kind === 'easy' || (kind === 'daily' && round?.number === 0) ? kind : 'title';
  return round ? (
    <OpenPuzzle
      key={round.number}
      round={round}
      title={theme ? themeName(theme) : text(named)}
      onNext={() => controller.next()}
    />
  ) : (
    <main class="page">
      <PuzzleList />
    </main>
  );
}

function OpenPuzzle({ round, title, onNext }: { round: Round; title: string; onNext: () => void }): JSX.Element {
  const { puzzle, loop, ratingBefore } = round;
  const { reached, played, result, fault, refusal, hint, isHelped } = loop.state;
  const [{ record }, solver] = [reached, solverOf(puzzle)];
  const [isSharing, setSharing] = useState(false);
  const change = rating.value - ratingBefore;
  const task = played > 1 ? puzzleText('goOn') : taskSentence(puzzle, solver);
  return (
    <TaskPage
      loop={loop}
      title={title}
      subtitle={variantName(record.variant)}
      back={paths.puzzles}
      corner={
        <p class="puzzle-change">
          <span class="unseen">{text('rating')}</span>
          <strong>{rating.value}</strong>
          {change !== 0 && <small>{change > 0 ? `+${change}` : `−${-change}`}</small>}
        </p>
      }
      orientation={solver}
      actions={
        <>
          <IconButton icon="share" label={t('common.share')} onClick={() => setSharing(true)} />
          {result && (
            <button class="button" onClick={() => location.assign(draftAddress(studyOf(record), 0, solver))}>
              {t('game.analyse')}
            </button>
          )}
          {(result ?? isHelped) && (
            <button class={result ? 'button primary' : 'button'} onClick={onNext}>
              {text('next')}
            </button>
          )}
          {/* Last, so that it stays under the finger when Next appears. */}
          {!result && <HintButton loop={loop} label={hint && puzzleText('show')} />}
        </>
      }
    >
      <TaskFeedback
        loop={loop}
        tone={played > 1 ? 'right' : 'task'}
        words={result ? (isHelped ? text('solved.helped') : puzzleText('solved')) : fault ? puzzleText(fault) : task}
      >
        {hint?.move && (
          <small>
            {hint.isWhole
              ? t('game.hintIs', { move: moveText(hint.move) })
              : `${pieceName(hint.move.piece, familyOf(record.variant))} ${squareText(hint.move.piece.square)}`}
          </small>
        )}
        {(fault ?? refusal) && played <= 1 && <small>{task}</small>}
        {result && (
          <small>
            {puzzle.themes.map(themeName).join(' · ')} · {text('difficulty', { rating: String(puzzle.difficulty) })}
          </small>
        )}
      </TaskFeedback>
      {isSharing && <SharePuzzle puzzle={puzzle} variant={record.variant} onClose={() => setSharing(false)} />}
    </TaskPage>
  );
}
