import { computed, effect, signal, type ReadonlySignal } from '@preact/signals';
import * as v from 'valibot';
import type { GameState } from '../../../chess/frame/state';
import type { Clock, SavedGame } from '../../../data/games/saved';
import { saveGame } from '../../../data/games/store';
import type { Color } from '../../../platform/rules/types';
import { remembered } from '../../../platform/storage/local';

const TICK = 100;
/** How much thinking time a killed tab can give back. */
const SAVE_EVERY = 5000;

/**
 * A page that is closed or reloaded does not wait for the database. So the time that was used since the clock was
 * stored is also noted where writing takes no time. `turn` names the game and those stored times.
 */
const [note, setNote] = remembered('clock', { turn: v.fallback(v.string(), ''), used: v.fallback(v.number(), 0) });

/**
 * The clocks of a game on this device. They start with the first move, and pause while the page is hidden. The computer
 * has none: it must play the same on every phone, and a win must end in mate, for the server to verify it.
 */
export class GameClock {
  private readonly stored = computed(() => {
    const { opponent } = this.saved.value;
    return opponent.kind === 'live' ? undefined : opponent.clock;
  });
  /** Changes whenever the stored times do, here or in another window. */
  private readonly storedTimes = computed(() => JSON.stringify(this.stored.value?.left));
  private readonly isVisible = signal(!document.hidden);
  /** The time used since the clock was last stored. */
  private readonly used = signal(0);
  private runningSince: number | undefined;

  /** The side whose clock runs. */
  readonly running = computed((): Color | undefined => {
    const { turn, outcome } = this.state.position.value;
    const hasBegun = this.state.turns.value.length > 0;
    return this.isTimed(turn) && hasBegun && !outcome && this.isVisible.value ? turn : undefined;
  });

  constructor(
    private readonly state: GameState,
    private readonly saved: ReadonlySignal<SavedGame>,
    private readonly onTimeUp: () => void,
  ) {}

  left(color: Color): number | undefined {
    const stored = this.isTimed(color) ? this.stored.value?.left[color] : undefined;
    const isCharged = color === this.state.position.value.turn;
    return stored === undefined ? undefined : Math.max(0, stored - (isCharged ? this.used.value : 0));
  }

  isOutOfTime(): boolean {
    this.catchUp();
    return this.left(this.state.position.value.turn) === 0;
  }

  /** The clock to store when the game comes to have `plies` moves. The time used so far is handed over with it. */
  at(plies: number): Clock | undefined {
    const clock = this.stored.value;
    if (!clock) return undefined;
    this.catchUp();
    const { turn, outcome } = this.state.position.value;
    const left = { ...clock.left, [turn]: this.left(turn) ?? clock.left[turn] };
    const played = this.state.turns.value.length;
    this.used.value = 0;

    if (plies > played) {
      const next = { ...left, [turn]: left[turn] + clock.increment };
      return { ...clock, left: next, past: [...clock.past, next] };
    }
    // Undo gives back the times with which that turn began.
    const past = clock.past.slice(0, plies);
    return plies < played || outcome?.reason === 'time'
      ? { ...clock, past, left: past.at(-1) ?? clock.start }
      : { ...clock, left };
  }

  /** Runs the clock until the returned function is called. */
  start(): () => void {
    const pause = (): void => {
      if (this.running.value) this.save();
    };
    const onVisibility = (): void => {
      this.catchUp();
      if (this.stored.value) setNote({ turn: this.turnName(), used: this.used.value });
      pause();
      this.isVisible.value = !document.hidden;
    };
    this.isVisible.value = !document.hidden;
    this.chargeNoted();
    document.addEventListener('visibilitychange', onVisibility);
    const stopTicking = effect(() => {
      // Newly stored times already include what was used until now.
      this.used.value = 0;
      if (!this.storedTimes.value || !this.running.value) return undefined;
      this.runningSince = performance.now();
      const timer = setInterval(() => this.tick(), TICK);
      return () => {
        clearInterval(timer);
        this.runningSince = undefined;
      };
    });
    return () => {
      document.removeEventListener('visibilitychange', onVisibility);
      pause();
      stopTicking();
    };
  }

  private isTimed(color: Color): boolean {
    const { opponent, player } = this.saved.value;
    return this.stored.value !== undefined && (opponent.kind === 'friend' || color === player);
  }

  private turnName(): string {
    return [this.saved.value.id, this.state.turns.value.length, this.storedTimes.value].join();
  }

  private chargeNoted(): void {
    const { turn, used } = note.value;
    if (turn !== this.turnName() || used <= 0 || this.state.outcome.value) return;
    this.used.value = used;
    this.save();
    setNote({ turn: '', used: 0 });
  }

  private tick(): void {
    if (this.isOutOfTime()) this.onTimeUp();
    else if (this.used.value >= SAVE_EVERY) this.save();
  }

  private catchUp(): void {
    if (this.runningSince === undefined) return;
    const now = performance.now();
    this.used.value += now - this.runningSince;
    this.runningSince = now;
  }

  private save(): void {
    const saved = this.saved.value;
    if (saved.opponent.kind === 'live') return;
    saveGame({ ...saved, opponent: { ...saved.opponent, clock: this.at(saved.plies) } });
  }
}
