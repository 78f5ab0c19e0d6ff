import { signal } from '@preact/signals';
import { playSound } from '../../../chess/board/sound';
import { isEasy, puzzles, type Puzzle } from '../../../chess/puzzles/puzzles';
import { themes } from '../../../chess/puzzles/themes';
import { TaskLoop } from '../../../chess/task/loop';
import type { TaskEvent } from '../../../chess/task/task';
import { noteActivity } from '../../../data/journey/activity';
import { dailyPuzzle, missed, nextPuzzle, noteResult, rating } from './results';
import { puzzleTask, type Fault } from './task';

export interface Round {
  number: number;
  puzzle: Puzzle;
  loop: TaskLoop<Fault>;
  ratingBefore: number;
}

/** One puzzle after another, of one kind: `rated`, `daily`, `easy`, `missed` or a theme. */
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
    if (this.kind === 'easy') return nextPuzzle(isEasy);
    const theme = themes.find((theme) => theme === this.kind);
    if (this.kind !== 'missed') return nextPuzzle(theme && ((puzzle) => puzzle.themes.includes(theme)));
    return missed.value[(missed.value.findIndex((puzzle) => puzzle === last) + 1) % missed.value.length];
  }

  private begin(puzzle: Puzzle | undefined, number: number): void {
    this.round.value = puzzle && { number, puzzle, loop: this.loopOf(puzzle), ratingBefore: rating.value };
  }

  private loopOf(puzzle: Puzzle): TaskLoop<Fault> {
    const onEvent = (event: TaskEvent): void => {
      // A beginner is not to be put off asking.
      if (event === 'wrong' || (event === 'hint' && this.kind !== 'easy')) noteResult(puzzle, false);
      if (event !== 'solved') return;
      playSound('win');
      noteActivity('puzzle');
      if (!loop.state.isHelped) noteResult(puzzle, true);
    };
    const loop = new TaskLoop<Fault>({ ...puzzleTask(puzzle), onEvent });
    return loop;
  }
}
