import { signal } from '@preact/signals';
import { playSound } from '../../../chess/board/sound';
import { TaskLoop } from '../../../chess/task/loop';
import type { Task, TaskEvent } from '../../../chess/task/task';
import type { Square, Variant } from '../../../platform/rules/types';
import { drillTask, starsLeft } from './drill';
import { finish } from './finished';
import { isDrill, type Fault, type Lesson, type Step } from './model';
import { problemTask } from './problem';

export function stepTask(step: Step, variant: Variant): Task<Fault> {
  const task = isDrill(step) ? drillTask(step, variant) : problemTask(step, variant);
  return { ...task, hintsPieceFirst: true, explainsMovement: true };
}

/** One open lesson, and the step that the player is at. */
export class LessonController {
  readonly index = signal(0);
  readonly loop: TaskLoop<Fault>;

  constructor(
    readonly lesson: Lesson,
    readonly variant: Variant,
  ) {
    this.loop = new TaskLoop(this.task());
  }

  get step(): Step {
    return this.lesson.steps[this.index.value] as Step;
  }

  get isLastStep(): boolean {
    return this.index.value === this.lesson.steps.length - 1;
  }

  /** Those that are still to be collected. */
  get stars(): Square[] {
    return isDrill(this.step) ? starsLeft(this.step, this.loop.shown.record.actions) : [];
  }

  /** The step's rings, until something is played. */
  get rings(): readonly Square[] {
    return !isDrill(this.step) && this.loop.canMove && this.loop.state.played === 0 ? (this.step.rings ?? []) : [];
  }

  /** The step's arrows. After the first move, only those that can still be played. */
  get arrows(): string[] {
    const [{ reached, played }, arrows] = [this.loop.state, this.loop.canMove ? (this.step.arrows ?? []) : []];
    return arrows.filter((arrow) => played === 0 || reached.position.moves.some(({ uci }) => uci === arrow));
  }

  nextStep(): void {
    if (this.isLastStep) return;
    this.index.value += 1;
    this.loop.set(this.task());
  }

  private task(): Task<Fault> {
    const subject = `lesson.${this.lesson.id}`;
    const about = { subject, topics: [subject], goesOn: !this.isLastStep };
    return { ...stepTask(this.step, this.variant), about, onEvent: (event) => this.react(event) };
  }

  private react(event: TaskEvent): void {
    const before = this.loop.shown.record.actions.slice(0, -1);
    const gainsStar = isDrill(this.step) && this.stars.length < starsLeft(this.step, before).length;
    if (event === 'solved' && this.isLastStep) {
      finish(this.lesson);
      playSound('win');
    } else if (event === 'solved' || (event === 'moved' && gainsStar)) playSound('star');
    else if (event === 'wrong') playSound('end');
  }
}
