import { signal } from '@preact/signals';
import { playSound } from '../../../chess/board/sound';
import { TaskLoop } from '../../../chess/task/loop';
import type { Task, TaskEvent } from '../../../chess/task/task';
import { choices } from '../../../data/choices';
import { noteActivity } from '../../../data/journey/activity';
import { mainVariants } from '../../../platform/rules';
import type { Variant } from '../../../platform/rules/types';
import { puzzles, themes, type Puzzle } from './puzzles';
import { dailyPuzzle, missed, nextPuzzle, noteResult, rating } from './results';

/** A puzzle has one solution, so it has only one thing to say of any other move. */
type Fault = 'wrong';

function puzzleTask({ fen, moves }: Puzzle, variant: Variant): Task<Fault> {
  return {
    start: { variant, fen, actions: [] },
    replyPause: 500,
    wrongMoves: 700,
    hintsPieceFirst: true,
    next: ({ record: { actions }, position }) => {
      const due = moves[actions.length];
      if (!due) return 'solved';
      if (actions.length % 2 === 0) return { reply: due };
      return {
        judge: ({ move }) => (move.uci === due ? undefined : 'wrong'),
        hint: () => position.moves.find(({ uci }) => uci === due),
      };
    },
  };
}

export interface Round {
  number: number;
  puzzle: Puzzle;
  loop: TaskLoop<Fault>;
  ratingBefore: number;
}

/** One puzzle after another, of one kind: `rated`, `daily`, `missed` or a theme. */
export class PuzzleController {
  /** Nothing once there is no puzzle left of this kind. */
  readonly round = signal<Round>();

  constructor(
    readonly kind: string,
    id?: string,
  ) {
    this.begin(puzzles.find((puzzle) => puzzle.id === id) ?? this.pick(), 0);
  }

  next(): void {
    const last = this.round.value;
    last?.loop.suspend();
    if (last) this.begin(this.pick(last.puzzle), last.number + 1);
  }

  private pick(last?: Puzzle): Puzzle | undefined {
    if (this.kind === 'daily' && !last) return dailyPuzzle();
    if (this.kind !== 'missed') return nextPuzzle(themes.find((theme) => theme === this.kind));
    return missed.value[(missed.value.findIndex((puzzle) => puzzle === last) + 1) % missed.value.length];
  }

  private begin(puzzle: Puzzle | undefined, number: number): void {
    this.round.value = puzzle && { number, puzzle, loop: this.loopOf(puzzle), ratingBefore: rating.value };
  }

  private loopOf(puzzle: Puzzle): TaskLoop<Fault> {
    const onEvent = (event: TaskEvent): void => {
      if (event === 'wrong' || event === 'hint') noteResult(puzzle, false);
      if (event !== 'solved') return;
      playSound('win');
      noteActivity('puzzle');
      if (!loop.state.isHelped) noteResult(puzzle, true);
    };
    const loop = new TaskLoop<Fault>({ ...puzzleTask(puzzle, mainVariants[choices.value.family][0]), onEvent });
    return loop;
  }
}
