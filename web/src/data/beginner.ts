import { computed } from '@preact/signals';
import { games } from './games/store';
import { settings } from './settings';

/** After so many finished games, a player knows how the pieces move. */
const LEARNING_GAMES = 10;

/** Whether to say how pieces move: as the player has chosen, or else during their first games. */
export const isBeginner = computed(
  () => settings.value.pieceHelp ?? [...games.value.values()].filter((game) => game.outcome).length < LEARNING_GAMES,
);
