/** The journey's opponents are the rungs of the engine's ladder, the lowest being 1. */
import { levelStep, sianRung, sianStep, stepRung } from '../../platform/rules';
import type { Level } from '../../platform/rules/types';
import type { Computer } from '../games/saved';

/** Of one opponent. */
export const MOST_STARS = 3;

export function clampRung(rung: number): number {
  return Math.max(1, Math.min(sianRung(), Math.round(rung)));
}

export function levelRung(level: Level): number {
  return stepRung(levelStep(level));
}

/** Of release 0.1's steps, only the last is Sian. */
export function rungOf({ rung, step }: Pick<Computer, 'rung' | 'step'>): number {
  if (rung !== undefined) return clampRung(rung);
  return step >= sianStep() ? sianRung() : Math.min(sianRung() - 1, stepRung(Math.max(1, step)));
}
