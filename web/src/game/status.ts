import { t } from '../i18n';
import { moveSentence, reasonSentence } from '../i18n/words';
import type { Outcome } from '../rules/types';
import type { Session } from './session';

export function resultTitle(session: Session, { winner }: Outcome): string {
  const computer = session.computerSide.value;
  if (!winner) return t('result.draw');
  if (!computer) return t('result.wins', { color: t(`color.${winner}`) });
  return t(winner === computer ? 'result.youLose' : 'result.youWin');
}

/** The status line: the result, or whose turn it is and whether they are in check. */
export function statusLine(session: Session): string {
  const { turn, check, outcome } = session.position.value;
  if (outcome) return resultTitle(session, outcome);
  const computer = session.computerSide.value;
  const whose = computer
    ? t(turn === computer ? 'status.thinking' : 'status.yourTurn')
    : t('status.toMove', { color: t(`color.${turn}`) });
  return check ? `${t('status.check')} ${whose}` : whose;
}

/** What a screen reader says when the board changes: the last move in words, the count, and how things stand. */
export function announcement(session: Session): string {
  const isLive = session.lookingAt.value === undefined;
  const last = session.game.value.turns[session.shownPly.value - 1];
  const sentences =
    isLive && session.wasUndone.value
      ? [t('say.undone')]
      : [
          last?.count && t(`say.${last.count}`, { color: t(`color.${last.move.piece.color}`) }),
          last && moveSentence(last.move, session.family),
        ];
  const { count, outcome } = session.position.value;
  if (isLive && count && !outcome) {
    const who = t('count.who', { color: t(`color.${count.side}`) });
    sentences.push(`${who}: ${t('count.movesLeft', { moves: count.movesLeft })}.`);
  }
  if (isLive) sentences.push(outcome && reasonSentence(outcome), statusLine(session));
  return sentences.filter(Boolean).join(' ');
}
