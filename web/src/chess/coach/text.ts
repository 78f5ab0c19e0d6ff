import type { Prospect } from '../../platform/engine/protocol';
import { catalog, t } from '../../ui/i18n';
import type english from './messages/en.json';

export const text = catalog<keyof typeof english>(
  import.meta.glob('./messages/*.json', { query: '?url', import: 'default', eager: true }),
);

/** How a position ends with perfect play, in one sentence. */
export function verdictSentence(prospect: Prospect | undefined): string {
  if (!prospect) return text('verdict.draw');
  const { side, inTime, isMate, moves, movesLeft = 0, spareMoves } = prospect;
  const values = { color: t(`color.${side}`), moves, left: movesLeft, spare: spareMoves ?? 0 };
  if (!inTime) return text(isMate ? 'verdict.lateMate' : 'verdict.lateWin', values);
  if (spareMoves === undefined) return text('verdict.win', values);
  return text(isMate ? 'verdict.mateInTime' : 'verdict.winInTime', values);
}
