/** When to speak of keeping the player's things. Each piece of advice is given until it is followed or put away. */
import { effect, signal } from '@preact/signals';
import { accountOf, signedInId } from '../../data/account';
import { games } from '../../data/games/store';
import { owner } from '../../data/owner';
import { progress } from '../../data/progress';
import { isInApp, isInstalled, isIos } from '../../platform/device';
import { wayToInstall } from '../../platform/install';
import { countStored, isPersistent } from '../../platform/storage/database';
import { flag, remembered } from '../../platform/storage/local';
import { route } from '../../ui/route';

/** This many finished games, or marks in lessons and puzzles, would be missed. */
const WORTH_KEEPING = 3;

const [heard, hear] = remembered('advice', {
  leave: flag(false),
  arrive: flag(false),
  install: flag(false),
  storage: flag(false),
});

export type Advice = keyof typeof heard.value;

/** Studies and tournaments are not loaded until they are opened, so they are counted behind each screen. */
const hasOwnWork = signal(false);
effect(() => {
  const { id } = owner.value;
  if (heard.value.storage || isPersistent.value !== false || route.value[0] === 'game') return;
  countStored(id, ['studies', 'tournaments']).then((count) => (hasOwnWork.value = count > 0), console.warn);
});

/** Whether the browser may delete the player's things, and no account has them. */
export function isAtRisk(): boolean {
  return isPersistent.value === false && !signedInId.value && !(isIos() && isInstalled());
}

export function advice(): Advice | undefined {
  // Trouble with an account has its own notice, which comes first.
  if (!['in', 'out'].includes(accountOf().value.state) || accountOf().value.code) return undefined;
  const finished = [...games.value.values()].filter(({ outcome }) => outcome);
  const marks = Object.keys(progress.value).length;
  const hasWon = finished.some(({ outcome, player, opponent }) =>
    opponent.kind === 'friend' ? outcome?.winner : outcome?.winner === player,
  );
  const hasMuchToLose = hasWon || hasOwnWork.value || Math.max(finished.length, marks) >= WORTH_KEEPING;
  const due: Record<Advice, boolean> = {
    leave: isInApp(),
    // On iOS the installed app has storage of its own, which begins empty.
    arrive: isIos() && isInstalled() && games.value.size + marks === 0 && !signedInId.value,
    install: hasMuchToLose && wayToInstall() !== undefined,
    storage: hasMuchToLose && isAtRisk(),
  };
  return (Object.keys(due) as Advice[]).find((name) => due[name] && !heard.value[name]);
}

export function putAway(given: Advice): void {
  // One piece of advice must not give way to the next at once.
  hear(given === 'install' ? { install: true, storage: true } : { [given]: true });
}
