import { computed, signal } from '@preact/signals';
import { games } from '../games/store';
import { progress } from '../progress';
import { dayOf } from './activity';
import { goalsIn, streakOn } from './goal';

/** It changes under an app that stays open overnight. */
export const today = signal(dayOf(Date.now()));
const look = (): string => (today.value = dayOf(Date.now()));
document.addEventListener('visibilitychange', look);
setInterval(look, 60_000);

export const goals = computed(() => goalsIn(games.value.values(), progress.value));
export const doneToday = computed(() => goals.value.get(today.value) ?? 0);
export const streak = computed(() => streakOn(today.value, goals.value));
