/** What puzzles are about, and the words for it. This does not load the puzzles themselves. */
import type { Color } from '../../platform/rules/types';
import { catalog, t } from '../../ui/i18n';
import type english from './messages/en.json';

export const puzzleText = catalog<keyof typeof english>(
  import.meta.glob('./messages/*.json', { query: '?url', import: 'default', eager: true }),
);

export const themeGroups = {
  mates: ['mate-1', 'mate-2', 'mate-3', 'mate-4'],
  tactics: ['hanging', 'material', 'fork', 'pin', 'skewer', 'discovery', 'sacrifice', 'promotion'],
  phases: ['opening', 'middlegame', 'endgame'],
} as const;

export const themes = Object.values(themeGroups).flat();

export type Theme = (typeof themes)[number];

export function themeName(theme: Theme): string {
  return puzzleText(`theme.${theme}`);
}

/** What the solver is asked to do. `plies` counts the opponent's first move too. */
export function goalSentence(isMate: boolean, plies: number, solver: Color): string {
  return puzzleText(isMate ? 'task.mate' : 'task.material', { color: t(`color.${solver}`), moves: plies / 2 });
}

export function taskSentence(puzzle: { themes: Theme[]; moves: string[] }, solver: Color): string {
  return goalSentence(puzzle.themes[0]?.startsWith('mate-') ?? false, puzzle.moves.length, solver);
}
