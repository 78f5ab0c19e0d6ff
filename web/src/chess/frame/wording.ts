/** How a game is put into words. */
import type { JSX } from 'preact';
import { opposite } from '../../platform/rules';
import type { Color, Outcome } from '../../platform/rules/types';
import { t } from '../../ui/i18n';
import { moveSentence, reasonSentence } from '../notation/words';
import type { GameController } from './controller';

/** What a player's panel shows. */
export interface Person {
  name: string;
  note?: JSX.Element | string | false;
  /** Stands in place of their king. */
  picture?: JSX.Element;
  /** What they have just said. */
  says?: string;
}

export function resultTitle({ ownSide, computerSide }: GameController, { winner }: Outcome): string {
  if (!winner) return t('result.draw');
  if (winner === computerSide.value) return t('result.youLose');
  return winner === ownSide.value ? t('result.youWin') : t('result.wins', { color: t(`color.${winner}`) });
}

function turnTitle({ ownSide, computerSide }: GameController, turn: Color): string {
  if (turn === computerSide.value) return t('status.thinking');
  return turn === ownSide.value ? t('status.yourTurn') : t('status.toMove', { color: t(`color.${turn}`) });
}

/** The result, or whose turn it is and whether they are in check. */
export function statusLine(game: GameController): string {
  const { turn, check, outcome } = game.state.position.value;
  if (outcome) return resultTitle(game, outcome);
  return check ? `${t('status.check')} ${turnTitle(game, turn)}` : turnTitle(game, turn);
}

export function ending(game: GameController, outcome: Outcome): string {
  if (!(game.wasAbandoned || game.wasForfeit) || !outcome.winner) return reasonSentence(outcome);
  return t(game.wasForfeit ? 'reason.forfeit' : 'reason.left', { loser: t(`color.${opposite(outcome.winner)}`) });
}

/** What a screen reader says when the board changes: the last move in words, the count, and how things stand. */
export function announcement(game: GameController, status: string): string {
  const isLive = game.state.lookingAt.value === undefined;
  const last = game.state.turns.value[game.state.shownPly.value - 1];
  const sentences =
    isLive && game.wasUndone.value
      ? [t('say.undone')]
      : [
          last?.count && t(`say.${last.count}`, { color: t(`color.${last.move.piece.color}`) }),
          last && moveSentence(last.move, game.state.family),
        ];
  const { count, outcome } = game.state.position.value;
  if (isLive && count && !outcome) {
    const who = t('count.who', { color: t(`color.${count.side}`) });
    sentences.push(`${who}: ${t('count.movesLeft', { moves: count.movesLeft })}.`);
  }
  if (isLive) sentences.push(outcome && ending(game, outcome), status);
  return sentences.filter(Boolean).join(' ');
}
