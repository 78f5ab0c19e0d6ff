import { t } from '../../ui/i18n';
import { moveSentence } from '../notation/words';
import type { Table } from './table';

/** What a screen reader says when the board changes: the last move in words, the count, and how things stand. */
export function announcement(table: Table): string {
  const isLive = table.lookingAt.value === undefined;
  const last = table.game.value.turns[table.shownPly.value - 1];
  const sentences =
    isLive && table.wasUndone.value
      ? [t('say.undone')]
      : [
          last?.count && t(`say.${last.count}`, { color: t(`color.${last.move.piece.color}`) }),
          last && moveSentence(last.move, table.family),
        ];
  const { count, outcome } = table.position.value;
  if (isLive && count && !outcome) {
    const who = t('count.who', { color: t(`color.${count.side}`) });
    sentences.push(`${who}: ${t('count.movesLeft', { moves: count.movesLeft })}.`);
  }
  if (isLive) sentences.push(outcome && table.ending(outcome), table.statusLine());
  return sentences.filter(Boolean).join(' ');
}
