/** The parts that every task is drawn with. */
import type { ComponentChildren, ComponentProps, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { isBeginner } from '../../data/beginner';
import { familyOf } from '../../platform/rules';
import type { Color } from '../../platform/rules/types';
import { BoardPage } from '../../ui/BoardPage';
import { Feedback, type Tone } from '../../ui/Feedback';
import { t } from '../../ui/i18n';
import { Icon } from '../../ui/Icon';
import { PlayableBoard } from '../board/PlayableBoard';
import { refusalSentence } from '../board/trying';
import { EngineFailure } from '../engine/EngineFailure';
import { moveSentence } from '../notation/words';
import type { TaskLoop } from './loop';

interface Props {
  loop: Omit<TaskLoop<unknown>, 'set'>;
}

interface BoardProps extends Props {
  orientation: Color;
  /** Classes for squares. They replace the ring that a hint puts on its piece. */
  marks?: [string, string][];
  /** Shown unless a hint has its arrow. */
  arrows?: readonly string[];
  /** The move that was played in the game, which is shown while a better one is asked for. */
  mistake?: string;
  boardClass?: string;
}

export function TaskBoard({ loop, orientation, marks = [], arrows, mistake, boardClass }: BoardProps): JSX.Element {
  useLayoutEffect(() => {
    loop.resume();
    return () => loop.suspend();
  }, [loop]);
  const [{ record, position, move }, { hint, tried }] = [loop.shown, loop.state];
  const hinted = tried ? undefined : hint?.move;
  const ring: [string, string][] = hinted && loop.task.hintsPieceFirst ? [[hinted.piece.square, 'ringed']] : [];
  return (
    // A child who does not read "Try again" touches the board.
    <div class={boardClass} onPointerDown={() => loop.tryAgain()}>
      <PlayableBoard
        family={familyOf(record.variant)}
        position={position}
        orientation={orientation}
        mover={loop.canMove ? position.turn : undefined}
        lastMove={move}
        marks={new Map([...ring, ...marks])}
        arrows={hinted && hint?.isWhole ? [hinted.uci] : arrows}
        badArrows={mistake && loop.canMove && loop.state.played === 0 ? [mistake] : undefined}
        onTry={(from, to) => loop.tryMove(from + to, isBeginner.value)}
      />
    </div>
  );
}

export function TaskPage(props: BoardProps & Omit<ComponentProps<typeof BoardPage>, 'board'>): JSX.Element {
  return <BoardPage {...props} board={<TaskBoard {...props} />} />;
}

interface FeedbackProps extends Props {
  /** The task, the fault or the result. The reason why a move is illegal takes their place. */
  words: ComponentChildren;
  /** For when there is no fault and no result. */
  tone?: Tone;
  /** Details, under the words. */
  children?: ComponentChildren;
}

export function TaskFeedback({ loop, words, tone = 'task', children }: FeedbackProps): JSX.Element {
  const [{ record, position, move }, { fault, refusal, refused = '', result, retry }] = [loop.shown, loop.state];
  const isWrong = fault !== undefined || refusal !== undefined || result === 'lost';
  return (
    <>
      <Feedback tone={isWrong ? 'wrong' : result ? 'right' : tone}>
        <span class="unseen">{move && moveSentence(move, familyOf(record.variant))} </span>
        {refusal ? refusalSentence(refusal, position, refused) : words}
        {children}
      </Feedback>
      {retry && <EngineFailure retry={retry} />}
    </>
  );
}

export function HintButton({ loop, label = t('game.hint') }: Props & { label?: string }): JSX.Element {
  return (
    <button class="button" disabled={!loop.state.question} onClick={() => loop.giveHint()}>
      <Icon name="bulb" />
      {label}
    </button>
  );
}
