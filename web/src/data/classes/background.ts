/** What goes on behind a pupil's screens: homework arrives, and games against the computer are noted as attempts. */
import { computed, effect, signal, untracked } from '@preact/signals';
import type { Schoolwork } from '../../platform/api/generated';
import type { Answer } from '../../platform/api/request';
import { accountOf, signedInId } from '../account';
import { games } from '../games/store';
import { resultOf } from '../journey/results';
import { owner, type Owner } from '../owner';
import { attempts, attemptsOf, noteAttempt } from './attempts';
import { changeKnown, classTime, known, openRoster } from './known';
import { isPupil, roleOf } from './role';
import { handOver } from './signing';
import { watch } from './watch';

/** Whether the present pupil's teacher is showing a board. */
export const isTeacherShowing = signal(false);

function takeIn(player: Owner, answer: Answer<Schoolwork>): void {
  isTeacherShowing.value = answer.ok && answer.value.class?.teaching === true;
  if (!answer.ok) return;
  const { name, class: own, now } = answer.value;
  roleOf(player)[1]({ name, class: own?.id ?? '' });
  if (!own) return;
  const { homework, rosters } = known.peek();
  changeKnown({ homework: { ...homework, [own.id]: own.homework }, serverTime: now, clockLag: now - Date.now() });
  // A tablet that has only scanned a card can then offer the names to the next pupil.
  if (!rosters.some(({ code }) => code === own.code)) void openRoster(own.code);
}

/** A game that is lost, taken back and won is noted both times. */
function noteGames(player: Owner, noted: Set<string>): void {
  for (const { game, solved } of attempts.peek()) if (game) noted.add(`${game} ${solved !== undefined}`);
  for (const game of games.value.values()) {
    const result = resultOf(game);
    const isWon = result?.score === 1;
    if (!result || noted.has(`${game.id} true`) || noted.has(`${game.id} ${isWon}`)) continue;
    noted.add(`${game.id} ${isWon}`);
    const [at, topics] = [classTime(game.updatedAt), [`opponent.${result.rung}`]];
    const outcome = isWon ? { misses: 0, solved: at } : { misses: 1 };
    void noteAttempt({ subject: `game.${game.id}`, topics, at, game: game.id, ...outcome }, player);
  }
}

/** Each scanned card opens another tab. An earlier pupil's tab must not stay open to the next. */
function leaveIfHandedOver(): void {
  if (!document.hidden && known.peek().holder !== accountOf().peek().id) void handOver();
}

let isStarted = false;

export function keepUpWithClass(): void {
  if (isStarted) return;
  isStarted = true;
  const pupil = computed(() => (isPupil.value ? owner.value : undefined));
  const loaded = signal<Owner>();
  effect(() => {
    const [player, account] = [pupil.value, signedInId.value];
    return untracked(() => {
      isTeacherShowing.value = false;
      if (!player) return undefined;
      attemptsOf(player)
        .loadFully()
        .then(() => (loaded.value = player), console.warn);
      return account ? watch<Schoolwork>('pupil', account, (answer) => takeIn(player, answer)) : undefined;
    });
  });
  const noted = new Set<string>();
  effect(() => {
    if (pupil.value && pupil.value === loaded.value) noteGames(pupil.value, noted);
  });
  document.addEventListener('visibilitychange', leaveIfHandedOver);
  leaveIfHandedOver();
}
