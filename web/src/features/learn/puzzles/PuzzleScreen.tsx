import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { PlayableBoard } from '../../../chess/board/PlayableBoard';
import { playMoveSound, playSound } from '../../../chess/board/sound';
import { tryingMoves } from '../../../chess/board/trying';
import { draftAddress } from '../../../chess/drafts';
import { moveText } from '../../../chess/notation/MoveText';
import { squareText } from '../../../chess/notation/squares';
import { moveSentence, pieceName, variantName } from '../../../chess/notation/words';
import { choices } from '../../../data/choices';
import { studyOf } from '../../../data/studies/study';
import { mainVariants, viewGame, viewPosition } from '../../../platform/rules';
import type { MoveView } from '../../../platform/rules/types';
import { Feedback } from '../../../ui/Feedback';
import { t } from '../../../ui/i18n';
import { Icon } from '../../../ui/Icon';
import { paths, useAddress } from '../../../ui/route';
import { Stage } from '../../../ui/Stage';
import { PuzzleList } from './PuzzleList';
import { puzzles, themes, type Puzzle } from './puzzles';
import './puzzles.css';
import { dailyPuzzle, missed, nextPuzzle, noteResult, rating } from './record';
import { text } from './text';

const REPLY_PAUSE = 500;
/** How long a wrong move stays on the board. */
const WRONG_PAUSE = 700;

function pick(kind: string, last?: Puzzle): Puzzle | undefined {
  if (kind === 'daily' && !last) return dailyPuzzle();
  if (kind !== 'missed') return nextPuzzle(themes.find((theme) => theme === kind));
  return missed.value[(missed.value.findIndex((puzzle) => puzzle === last) + 1) % missed.value.length];
}

/** `kind` is `rated`, `daily`, `missed` or a theme. */
export function PuzzleScreen({ kind, id }: { kind: string; id?: string }): JSX.Element {
  const [{ puzzle, number }, setRound] = useState(() => ({
    puzzle: puzzles.find((puzzle) => puzzle.id === id) ?? pick(kind),
    number: 0,
  }));
  useAddress(puzzle !== undefined && paths.puzzle(kind, puzzle.id));
  const theme = themes.find((theme) => theme === kind);
  const named = kind === 'missed' || (kind === 'daily' && number === 0) ? kind : 'title';
  return puzzle ? (
    <Solving
      key={number}
      puzzle={puzzle}
      title={text(theme ? `theme.${theme}` : named)}
      onNext={() => setRound({ puzzle: pick(kind, puzzle), number: number + 1 })}
    />
  ) : (
    <main class="page">
      <PuzzleList />
    </main>
  );
}

function Solving({ puzzle, title, onNext }: { puzzle: Puzzle; title: string; onNext: () => void }): JSX.Element {
  const { family } = choices.value;
  const [variant] = mainVariants[family];
  const whole = useMemo(() => ({ variant, fen: puzzle.fen, actions: puzzle.moves }), [variant, puzzle]);
  const { turns } = useMemo(() => viewGame(whole), [whole]);
  const [ratingBefore] = useState(rating.peek());
  const [ply, setPly] = useState(0);
  const [wrong, setWrong] = useState<MoveView>();
  const [complaint, setComplaint] = useState<string>();
  /** 1 rings the piece to move, and 2 shows the move. */
  const [hints, setHints] = useState(0);
  const [hasFailed, setFailed] = useState(false);

  const [next, isSolved, isReplying] = [turns[ply]?.move, ply === turns.length, ply % 2 === 0 && ply < turns.length];
  useEffect(() => {
    if (!isReplying || !next) return undefined;
    const timer = setTimeout(() => {
      playMoveSound(next);
      setPly(ply + 1);
    }, REPLY_PAUSE);
    return () => clearTimeout(timer);
  }, [isReplying, next, ply]);
  useEffect(() => {
    const timer = wrong && setTimeout(() => setWrong(undefined), WRONG_PAUSE);
    return () => clearTimeout(timer);
  }, [wrong]);

  const fail = (): void => {
    noteResult(puzzle, false);
    setFailed(true);
  };
  const attempt = (move: MoveView): void => {
    playMoveSound(move);
    const isRight = move.uci === next?.uci;
    setComplaint(isRight ? undefined : text('wrong'));
    if (!isRight) {
      setWrong(move);
      fail();
      return;
    }
    setPly(ply + 1);
    setHints(0);
    if (ply + 1 < turns.length) return;
    playSound('win');
    if (!hasFailed) noteResult(puzzle, true);
  };
  const hint = (): void => {
    setHints(hints + 1);
    setComplaint(undefined);
    fail();
  };

  const record = { ...whole, actions: puzzle.moves.slice(0, ply) };
  const [solver, lastMove] = [turns[1]?.move.piece.color ?? 'white', wrong ?? turns[ply - 1]?.move];
  const [change, color] = [rating.value - ratingBefore, t(`color.${solver}`)];
  const isMate = puzzle.themes[0]?.startsWith('mate-');
  const task =
    ply > 1 ? text('goOn') : text(isMate ? 'task.mate' : 'task.material', { color, moves: turns.length / 2 });
  return (
    <Stage
      title={title}
      subtitle={variantName(variant)}
      back={paths.puzzles}
      corner={
        <p class="puzzle-change">
          <span class="unseen">{text('rating')}</span>
          <strong>{rating.value}</strong>
          {change !== 0 && <small>{change > 0 ? `+${change}` : `−${-change}`}</small>}
        </p>
      }
      board={
        <PlayableBoard
          family={family}
          position={viewPosition(wrong ? { ...record, actions: [...record.actions, wrong.uci] } : record)}
          orientation={solver}
          mover={isSolved || isReplying || wrong ? undefined : solver}
          lastMove={lastMove}
          marks={new Map(hints > 0 && next && !wrong ? [[next.piece.square, 'ringed']] : [])}
          arrows={hints > 1 && next && !wrong ? [next.uci] : []}
          onTry={tryingMoves(record, attempt, setComplaint)}
        />
      }
      actions={
        isSolved ? (
          <>
            <button class="button" onClick={() => location.assign(draftAddress(studyOf(whole), 0, solver))}>
              {t('game.analyse')}
            </button>
            <button class="button primary" onClick={onNext}>
              {text('next')}
            </button>
          </>
        ) : (
          <>
            <button class="button" disabled={isReplying} onClick={hint}>
              <Icon name="bulb" />
              {hints === 0 ? t('game.hint') : text('show')}
            </button>
            {hasFailed && (
              <button class="button" onClick={onNext}>
                {text('next')}
              </button>
            )}
          </>
        )
      }
    >
      <Feedback tone={complaint ? 'wrong' : ply > 1 ? 'right' : 'task'}>
        <span class="unseen">{lastMove && moveSentence(lastMove, family)}</span>
        {isSolved ? text(hasFailed ? 'solved.helped' : 'solved') : (complaint ?? task)}
        {hints > 0 && next && (
          <small>
            {hints > 1
              ? t('game.hintIs', { move: moveText(next) })
              : `${pieceName(next.piece, family)} ${squareText(next.piece.square)}`}
          </small>
        )}
        {complaint && ply <= 1 && <small>{task}</small>}
        {isSolved && (
          <small>
            {puzzle.themes.map((theme) => text(`theme.${theme}`)).join(' · ')} ·{' '}
            {text('difficulty', { rating: String(puzzle.difficulty) })}
          </small>
        )}
      </Feedback>
    </Stage>
  );
}
