/** As many puzzles as can be solved in three minutes. They get harder, and none of them is rated. */
import { batch, computed, signal } from '@preact/signals';
import { playSound } from '../../../chess/board/sound';
import { puzzles, type Puzzle } from '../../../chess/puzzles/puzzles';
import { TaskLoop } from '../../../chess/task/loop';
import type { TaskEvent } from '../../../chess/task/task';
import { noteActivity } from '../../../data/journey/activity';
import { advance, progress } from '../../../data/progress';
import { puzzleTask, type Fault } from './task';

export const RUN_SECONDS = 180;
export const PENALTY_SECONDS = 10;
/** The difficulty of the first puzzle, how much each one solved adds, and among how many near that one is drawn. */
const [EASIEST, STEP, CHOICE] = [550, 35, 40];
/** In milliseconds: how long a solved or missed puzzle stays, and how often the clock is read. */
const [PAUSE, TICK] = [550, 200];
/** For so many milliseconds after the end, a tap was meant for the board and starts nothing. */
const LATE_TAP = 1000;

export const bestRun = computed(() => progress.value['run.best'] ?? 0);

export interface Run {
  /** The best before this run. */
  toBeat: number;
  solved: number;
  missed: Puzzle[];
}

export class RunController {
  /** Nothing until the first is started. */
  readonly run = signal<Run>();
  /** Nothing while no run is going. */
  readonly round = signal<{ puzzle: Puzzle; loop: TaskLoop<Fault> }>();
  private readonly left = signal(0);
  readonly secondsLeft = computed(() => Math.ceil(this.left.value / 1000));
  private readonly seen = new Set<Puzzle>();
  /** How much longer the finished puzzle stays. */
  private pause: number | undefined;
  private endedAt = -Infinity;

  start(): void {
    if (this.round.value ?? performance.now() - this.endedAt < LATE_TAP) return;
    batch(() => {
      this.run.value = { toBeat: bestRun.value, solved: 0, missed: [] };
      this.left.value = 1000 * RUN_SECONDS;
      this.next();
    });
  }

  /** Runs the clock until the returned function is called. It stands still while the page is hidden. */
  keepTime(): () => void {
    let last = performance.now();
    const tick = (): void => {
      const [passed, wasAsleep] = [performance.now() - last, performance.now() - last > 10 * TICK];
      last += passed;
      if (this.round.value && !document.hidden && !wasAsleep) this.spend(passed);
    };
    const timer = setInterval(tick, TICK);
    return () => clearInterval(timer);
  }

  private spend(milliseconds: number): void {
    this.left.value = Math.max(0, this.left.value - milliseconds);
    if (this.left.value === 0) this.finish();
    else if (this.pause !== undefined && (this.pause -= milliseconds) <= 0) this.next();
  }

  private next(): void {
    const wanted = EASIEST + STEP * (this.run.value?.solved ?? 0);
    const distance = ({ difficulty }: Puzzle): number => Math.abs(difficulty - wanted);
    const fresh = puzzles.filter((puzzle) => !this.seen.has(puzzle)).sort((a, b) => distance(a) - distance(b));
    const furthest = Math.max(...fresh.slice(0, CHOICE).map(distance));
    const near = fresh.filter((puzzle) => distance(puzzle) <= furthest);
    const puzzle = near[Math.floor(Math.random() * near.length)];
    if (!puzzle) {
      this.finish();
      return;
    }
    this.seen.add(puzzle);
    this.round.value?.loop.suspend();
    this.pause = undefined;
    const onEvent = (event: TaskEvent): void => this.note(puzzle, event);
    // A wrong move stays on the board for longer than the puzzle does.
    const loop = new TaskLoop<Fault>({ ...puzzleTask(puzzle), replyPause: 250, wrongMoves: 60_000, onEvent });
    this.round.value = { puzzle, loop };
  }

  private note(puzzle: Puzzle, event: TaskEvent): void {
    const run = this.run.value;
    if (!run || (event !== 'solved' && event !== 'wrong')) return;
    this.pause = PAUSE;
    if (event === 'wrong') {
      this.run.value = { ...run, missed: [...run.missed, puzzle] };
      this.left.value = Math.max(0, this.left.value - 1000 * PENALTY_SECONDS);
      return;
    }
    this.run.value = { ...run, solved: run.solved + 1 };
    // At once, so that a run which is left early still counts.
    advance({ 'run.best': run.solved + 1 });
    noteActivity('puzzle');
  }

  private finish(): void {
    const run = this.run.value;
    this.round.value?.loop.suspend();
    this.round.value = undefined;
    this.endedAt = performance.now();
    playSound(run && run.solved > run.toBeat ? 'win' : 'end');
  }
}
