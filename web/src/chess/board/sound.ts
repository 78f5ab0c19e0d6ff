import { settings } from '../../data/settings';
import type { MoveView } from '../../platform/rules/types';
import { sound, type SoundName } from '../../platform/sound';

/** Plays a sound, unless the player has turned them off. */
export function playSound(name: SoundName): void {
  if (settings.value.sound) sound(name);
}

export function playMoveSound(move: MoveView): void {
  playSound(move.checks ? 'check' : move.captured ? 'capture' : 'move');
}
