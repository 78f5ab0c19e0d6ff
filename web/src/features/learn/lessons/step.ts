/** A step is played as a list of actions, and all else follows from that list. */
import type { MoveView, Variant } from '../../../platform/rules/types';
import { drillHint, drillStanding } from './drill';
import type { Drill, Standing, Step } from './model';
import { taskHint, taskStanding } from './task';

export function isDrill(step: Step): step is Drill {
  return 'stars' in step;
}

export function standingOf(step: Step, variant: Variant, actions: readonly string[]): Standing {
  return isDrill(step) ? drillStanding(step, variant, actions) : taskStanding(step, variant, actions);
}

export function hintFor(step: Step, variant: Variant, actions: readonly string[]): MoveView | undefined {
  return isDrill(step) ? drillHint(step, variant, actions) : taskHint(step, variant, actions);
}
