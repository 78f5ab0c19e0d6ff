/** What a player on this device is at school. It is all of classes that the first visit loads. */
import { computed } from '@preact/signals';
import * as v from 'valibot';
import { owners, personal } from '../owner';

const words = v.fallback(v.string(), '');
const number = v.fallback(v.number(), 0);

export const [role, changeRole, roleOf] = personal('school', {
  /** A pupil's real name. It is kept apart from their preferences, so that it goes wherever the class puts it and no further. */
  name: words,
  /** The id of a pupil's class. It is empty once they have left. */
  class: words,
  /** The fingerprint of a pupil's picture code, which lets them in again offline. Only a pupil has one. */
  lock: words,
  /** The wrong picture codes that were tried offline, and the time of the latest. */
  wrongTries: number,
  triedAt: number,
  /** While a teacher teaches: the id of the class whose tablets follow, or `projector` if none do. */
  teaching: words,
  /** Whether the player had a class to teach when the server was last asked. */
  isTeacher: v.fallback(v.boolean(), false),
});

export const isPupil = computed(() => role.value.lock !== '');

/** Whether pupils take turns at this device. */
export const isClassTablet = computed(() => owners.value.some((one) => roleOf(one)[0].value.lock !== ''));
