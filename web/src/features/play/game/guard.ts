import { batch, computed, effect } from '@preact/signals';
import type { Blunder } from '../../../chess/coach/blunder';
import { isRanked } from '../../../data/games/saved';
import { settings } from '../../../data/settings';
import { sian } from '../../../platform/engine/client';
import type { GameRecord, MoveView } from '../../../platform/rules/types';
import { t } from '../../../ui/i18n';
import type { LocalController } from './controller';

/** A coach that is slow or has failed must not hold up the game. In milliseconds. */
const TIMEOUT = 4000;
/** With less than this on the clock, the player cannot afford to wait for it. */
const SHORT_OF_TIME = 30_000;

async function look(record: GameRecord, move: MoveView): Promise<Blunder | undefined> {
  return (await import('../../../chess/coach/blunder')).blunderIn(record, move.uci);
}

/** The coach who looks at each move of an unranked game before it is played, and stops a blunder. */
export class BlunderGuard {
  readonly isOn = computed(() => settings.value.warnings && !isRanked(this.game.saved.value));

  constructor(private readonly game: LocalController) {}

  /** Keeps the coach ready while it is on, until the returned function is called. */
  start(): () => void {
    return effect(() => {
      if (this.isOn.value) import('../../../chess/coach/blunder').then(({ prepare }) => prepare()).catch(console.warn);
    });
  }

  /** Whether it will look at the next move. Its worker may be making a table, which takes too long to wait for. */
  get isReady(): boolean {
    const left = this.game.clock.left(this.game.state.position.value.turn) ?? Infinity;
    return this.isOn.value && left >= SHORT_OF_TIME && sian.work.peek()?.task !== 'tables';
  }

  /** Shows the move, and then plays it or warns of it. */
  async check(move: MoveView): Promise<void> {
    const { game } = this;
    const [{ pending, record }, before] = [game.state, game.state.record.value];
    batch(() => (pending.value = game.checked.value = move));
    const late = new Promise<'unseen'>((resolve) => setTimeout(resolve, TIMEOUT, 'unseen'));
    const found = await Promise.race([look(before, move), late]).catch((error: unknown) => {
      console.error(error);
      return 'unseen' as const;
    });
    // The player may have taken it back, or left.
    if (pending.value !== move || game.checked.value !== move || record.value !== before) return;
    if (typeof found === 'object') {
      batch(() => {
        game.blunder.value = found;
        game.sheet.value = 'blunder';
      });
      return;
    }
    game.act(move.uci);
    if (found) game.say(t('coach.unseen'));
  }

  /** Heeding a warning is help, as a hint is. */
  takeBack(): void {
    batch(() => {
      this.game.giveUpPoints();
      this.game.state.pending.value = undefined;
    });
  }
}
