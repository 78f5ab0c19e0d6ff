import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { Clocks } from '../../../chess/frame/controller';
import type { Color } from '../../../platform/rules/types';
import type { Snapshot } from './remote';

const TICK = 100;

/** Runs the server's times on from when they came. Only the server decides that one is up. */
export class LiveClock implements Clocks {
  private readonly now = signal(0);
  private readonly age = computed(() => Math.max(0, this.now.value - this.snapshot.value.at));

  /** Whether the clocks stand, after a fault of the server. */
  readonly isStanding = computed(() => this.snapshot.value.game.stands_for > this.age.value);
  readonly running = computed(() => (this.isStanding.value ? undefined : this.snapshot.value.game.clock?.running));
  /** In how many seconds the game may be claimed from a player who is away. */
  readonly claimIn = computed(() => this.secondsOf(this.snapshot.value.game.claim_in));
  /** In how many seconds a paired game is called off for want of a first move. */
  readonly firstMoveIn = computed(() => this.secondsOf(this.snapshot.value.game.first_move_in));

  /** What is left of a daily game's turn, in whole minutes' worth of milliseconds. */
  readonly dailyLeft = computed(() => {
    const left = (this.snapshot.value.game.daily?.left ?? 0) * 1000 - this.age.value;
    return left - (left % 60_000);
  });

  constructor(private readonly snapshot: ReadonlySignal<Snapshot>) {}

  private secondsOf(wait: number | undefined): number | undefined {
    return wait === undefined ? undefined : Math.max(0, Math.ceil((wait - this.age.value) / 1000));
  }

  left(color: Color): number | undefined {
    const { clock, stands_for: standing } = this.snapshot.value.game;
    const used = this.running.value === color ? this.age.value - standing : 0;
    return clock && Math.max(0, clock[color] - used);
  }

  /** Ticks until the returned function is called. */
  start(): () => void {
    const timer = setInterval(() => (this.now.value = performance.now()), TICK);
    return () => clearInterval(timer);
  }
}
