/** The cells of a cross table. */
import type { Encounter } from '../../platform/wasm/events';
import { scoreText, text } from './text';
import type { Section } from './views';

/** Each player's row in the standings, from 1. Cells name an opponent by it, because ranks can be shared. */
export function rowNumbers({ standings }: Section): Map<number, number> {
  return new Map(standings.map(({ player }, row) => [player, row + 1]));
}

/** The opponent with the player's own colour, and the result. */
export function encounterText(encounter: Encounter | undefined, numbers: Map<number, number>): string[] {
  if (!encounter || encounter.kind === 'absent') return [];
  if (encounter.kind === 'bye') return [text('bye'), encounter.points > 0 ? scoreText(encounter.points) : ''];
  const { opponent, isWhite, points, isForfeit } = encounter;
  const result = points === undefined ? '' : isForfeit ? (points > 0 ? '+' : '−') : scoreText(points);
  return [`${numbers.get(opponent) ?? ''}${text(isWhite ? 'cross.white' : 'cross.black')}`, result];
}
