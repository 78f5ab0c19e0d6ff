/** What puzzles are about, and the words for it. This does not load the puzzles themselves. */
import type { Color } from '../../platform/rules/types';
import { catalog, t } from '../../ui/i18n';
import type english from './messages/en.json';

const text = catalog<keyof typeof english>(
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
  return text(`theme.${theme}`);
}

/** What the solver is asked to do. */
export function taskSentence(puzzle: { themes: Theme[]; moves: string[] }, solver: Color): string {
  const goal = puzzle.themes[0]?.startsWith('mate-') ? 'task.mate' : 'task.material';
  return text(goal, { color: t(`color.${solver}`), moves: puzzle.moves.length / 2 });
}
