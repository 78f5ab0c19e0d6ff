/** A link or the editor can bring a ranked game's position anywhere, and the engine must not advise on it unnoticed. */
import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { unranked, type SavedGame } from '../../data/games/saved';
import { games, saveGame } from '../../data/games/store';
import { viewPosition } from '../../platform/rules';
import type { GameRecord } from '../../platform/rules/types';
import { Alert } from '../../ui/Alert';
import { t } from '../../ui/i18n';

/** Many games and studies share their first moves. */
const OPENING_PLIES = 8;

function placing(record: GameRecord, ply?: number): string {
  return viewPosition(record, ply).fen.replace(/~/g, '').split(' ', 2).join(' ');
}

const running = computed(() =>
  [...games.value.values()].flatMap((game) => {
    const { opponent, outcome, plies, record } = game;
    if (opponent.kind !== 'computer' || !opponent.ranked || outcome || plies < OPENING_PLIES) return [];
    try {
      return [{ game, now: placing(record) }];
    } catch {
      return [];
    }
  }),
);

/** The ranked game that is still going, and whose present position one of these lines starts at, passes or reaches. */
export function rankedGameIn(...lines: GameRecord[]): SavedGame | undefined {
  const meets = (line: GameRecord, now: string, plies: number): boolean =>
    [0, plies, undefined].some((ply) => placing(line, ply) === now);
  return running.value.find(({ game, now }) => lines.some((line) => meets(line, now, game.plies)))?.game;
}

export function RankedWarning({ game }: { game: SavedGame }): JSX.Element {
  return (
    <Alert>
      {t('ask.unranked.analyse')}
      <button class="link" onClick={() => saveGame(unranked(game))}>
        {t('game.analyse')}
      </button>
    </Alert>
  );
}
