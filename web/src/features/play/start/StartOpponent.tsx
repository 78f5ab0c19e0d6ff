import { useLayoutEffect } from 'preact/hooks';
import { beginRung } from '../../../chess/options/newGame';
import { clampRung } from '../../../data/journey/rungs';
import { paths, replaceScreen } from '../../../ui/route';

/** An address that gives way to a new game against one of the journey's opponents, or to the map if it names none. */
export function StartOpponent({ rung }: { rung: number }): null {
  useLayoutEffect(() => replaceScreen(rung === clampRung(rung) ? beginRung(rung) : paths.journey), [rung]);
  return null;
}
