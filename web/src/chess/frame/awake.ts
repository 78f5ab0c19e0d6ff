import { computed, effect, untracked } from '@preact/signals';
import { keepAwake } from '../../platform/awake';
import type { GameController } from './controller';

/** Nobody waits at the board for a clock with more than this left, in milliseconds. */
const LONGEST_WAIT = 4 * 60 * 60 * 1000;

/** Keeps the screen on while a clock runs. */
export function stayAwake({ clock }: GameController): () => void {
  const isRunning = computed(() => {
    const color = clock.running.value;
    return color !== undefined && (untracked(() => clock.left(color)) ?? Infinity) < LONGEST_WAIT;
  });
  return effect(() => (isRunning.value ? keepAwake() : undefined));
}
