/** A link or the editor can bring a ranked game's position here too, and the engine must not advise on it unnoticed. */
import { computed } from '@preact/signals';
import { viewPosition } from '../rules';
import type { PositionView } from '../rules/types';
import { games } from '../storage/games';
import type { SavedGame } from '../storage/saved';

/** Many games and studies share their first moves. */
const OPENING_PLIES = 8;

function placing({ fen }: PositionView): string {
  return fen.replace(/~/g, '').split(' ', 2).join(' ');
}

const running = computed(() =>
  [...games.value.values()].flatMap((game): [string, SavedGame][] => {
    const { opponent, outcome, plies, record } = game;
    if (opponent.kind !== 'computer' || !opponent.ranked || outcome || plies < OPENING_PLIES) return [];
    try {
      return [[placing(viewPosition(record)), game]];
    } catch {
      return [];
    }
  }),
);

/** The ranked game that is still going and stands at this position, if there is one. */
export function rankedGameAt(position: PositionView): SavedGame | undefined {
  return running.value.find(([known]) => known === placing(position))?.[1];
}
