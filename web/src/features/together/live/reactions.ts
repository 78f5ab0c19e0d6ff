import { computed, effect, untracked } from '@preact/signals';
import { playSound } from '../../../chess/board/sound';
import { t } from '../../../ui/i18n';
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

function refusalText(code: string): string {
  const explained = (['offline', 'busy', 'not-found', 'signed-out'] as const).find((known) => known === code);
  return explained ? t(`problem.${explained}`) : text('problem.refused');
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
      () => game.feed.refusal.value,
      (refusal) => refusal && game.say(refusalText(refusal.code)),
    ),
    // A game that is called off has no outcome, which would close a question about it.
    onChange(() => live.value.status === 'called-off', game.closeSheet),
  ];
  return () => stops.forEach((stop) => stop());
}
