import { batch, computed, effect, signal } from '@preact/signals';
import { playMoveSound, playSound } from '../../../chess/board/sound';
import { readMove } from '../../../platform/rules';
import type { MoveView, Variant } from '../../../platform/rules/types';
import { t } from '../../../ui/i18n';
import { finish } from './finished';
import type { Lesson, Step } from './model';
import { hintFor, isDrill, standingOf } from './step';
import { COUNT_START } from './task';
import { text } from './text';

/** Long enough to see one's own move land before Black answers. */
const REPLY_DELAY = 700;

/** One open lesson: the step that the player is at, and what has been played in it. */
export class Run {
  readonly index = signal(0);
  readonly actions = signal<readonly string[]>([]);
  /** Why the last thing tried changed nothing. */
  readonly refusal = signal<string | undefined>(undefined);
  /** A hint first shows the piece, and then where it goes. */
  readonly hint = signal<{ move: MoveView; isWhole: boolean } | undefined>(undefined);

  readonly step = computed(() => this.lesson.steps[this.index.value] as Step);
  readonly standing = computed(() => standingOf(this.step.value, this.variant, this.actions.value));
  readonly isPlaying = computed(() => {
    const { reply, fault, isSolved } = this.standing.value;
    return !reply && !fault && !isSolved;
  });
  readonly isFinished = computed(
    () => this.standing.value.isSolved && this.index.value === this.lesson.steps.length - 1,
  );

  constructor(
    readonly lesson: Lesson,
    readonly variant: Variant,
  ) {}

  /** Plays Black's replies until the returned function is called. */
  start(): () => void {
    return effect(() => {
      const { reply } = this.standing.value;
      const timer = reply && setTimeout(() => this.play(reply), REPLY_DELAY);
      return () => clearTimeout(timer);
    });
  }

  /** A move from the board, which may be illegal. */
  tryMove(uci: string): void {
    if (!this.isPlaying.value) return;
    const reading = readMove(this.standing.value.record, uci);
    if ('move' in reading) this.play(reading.move.uci);
    else this.refusal.value = t(`refusal.${reading.refusal}`);
  }

  startCount(): void {
    this.setActions([...this.actions.value, COUNT_START]);
  }

  /** A task goes back one move. A drill starts again, since it may have gone wrong earlier. */
  retry(): void {
    if (this.standing.value.fault) this.setActions(isDrill(this.step.value) ? [] : this.actions.value.slice(0, -1));
  }

  giveHint(): void {
    const move = hintFor(this.step.value, this.variant, this.actions.value);
    batch(() => {
      // No move is right while the count is still to be started.
      this.refusal.value = move ? undefined : text('boardCount.miss');
      this.hint.value = move && { move, isWhole: this.hint.value !== undefined };
    });
  }

  nextStep(): void {
    batch(() => {
      this.index.value += 1;
      this.setActions([]);
    });
  }

  private play(uci: string): void {
    const starsBefore = this.standing.value.stars.length;
    this.setActions([...this.actions.value, uci]);
    const { lastMove, stars, fault, isSolved } = this.standing.value;
    if (lastMove) playMoveSound(lastMove);
    if (this.isFinished.value) {
      finish(this.lesson);
      playSound('win');
    } else if (fault) playSound('end');
    else if (isSolved || stars.length < starsBefore) playSound('star');
  }

  private setActions(actions: readonly string[]): void {
    batch(() => {
      this.actions.value = actions;
      this.refusal.value = this.hint.value = undefined;
    });
  }
}
