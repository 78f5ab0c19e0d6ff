import { computed, effect, untracked } from '@preact/signals';
import { playSound } from '../../../chess/board/sound';
import { failureText } from '../../../ui/failure';
import { together } from './choices';
import type { LiveController } from './controller';
import { text } from './text';

const PHRASE_TIME = 6000;
const LOW_TIME = 20_000;

/** Calls `react` whenever what is read changes from now on. */
export function onChange<T>(read: () => T, react: (value: T) => unknown): () => void {
  const watched = computed(read);
  let before = watched.peek();
  return effect(() => {
    const [value, previous] = [watched.value, before];
    before = value;
    if (value !== previous) untracked(() => react(value));
  });
}

/** What a live game shows and sounds besides its moves, until the returned function is called. */
export function reactToLive(game: LiveController): () => void {
  const { live, ownSide, saying, clock } = game;
  let phraseTimer: number | undefined;
  const showPhrase = (): void => {
    const { said } = live.value;
    if (said?.by !== ownSide.value && !together.value.phrases) return;
    saying.value = said;
    clearTimeout(phraseTimer);
    phraseTimer = window.setTimeout(() => (saying.value = undefined), PHRASE_TIME);
  };
  const isShortOfTime = (): boolean => {
    const left = ownSide.value && clock.left(ownSide.value);
    return left !== undefined && left < LOW_TIME;
  };
  const chime = (isDue: unknown): void => (isDue ? playSound('star') : undefined);
  const stops = [
    clock.start(),
    onChange(() => live.value.said?.number, showPhrase),
    onChange(() => game.offered.value, chime),
    onChange(isShortOfTime, chime),
    onChange(
      () => game.remote.refusal.value,
      (refusal) => refusal && game.say(failureText(refusal)),
    ),
    // A move that declines an offer also clears the notice, so this comes after it.
    game.declined.subscribe((kind) => kind && queueMicrotask(() => game.say(text(`declined.${kind}`)))),
    // Any open question is about a game that is no more.
    onChange(
      () => live.value.status === 'called-off',
      () => {
        game.closeSheet();
        if (live.value.ruling && ownSide.value) game.sheet.value = 'ruling';
      },
    ),
  ];
  return () => stops.forEach((stop) => stop());
}
