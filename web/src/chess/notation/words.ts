/** Names and sentences that several screens share. */
import type { SavedGame } from '../../data/games/saved';
import { opposite, shapeOf, shapes, familyOf, moreVariants } from '../../platform/rules';
import type { Family, MoveView, Outcome, Piece, Variant } from '../../platform/rules/types';
import { language, t } from '../../ui/i18n';
import type { Values } from '../../ui/i18n/format';
import { opponentTitle } from '../opponents/creatures';
import { squareText } from './squares';

/** The values with which a message follows the chosen game: `family`, `game`, and `king` to `pawn`. */
export function gameWords(family: Family): Values {
  const names = Object.fromEntries(shapes.map((shape) => [shape, t(`local.${shape}`, { family })]));
  return { ...names, family, game: t(`family.${family}`) };
}

/** A board names every piece at every tap. */
const pieceNames = new Map<string, string>();

export function pieceName(piece: Omit<Piece, 'square'>, family: Family): string {
  const [shape, { color }] = [shapeOf(piece), piece];
  const key = language() + family + color + shape;
  const name =
    pieceNames.get(key) ??
    t('piece.name', { color: t(`color.${color}`), local: t(`local.${shape}`, { family }), role: t(`role.${shape}`) });
  pieceNames.set(key, name);
  return name;
}

export function variantName(variant: Variant): string {
  const rules = t(`rules.${variant}`);
  return moreVariants.includes(variant) ? rules : `${t(`family.${familyOf(variant)}`)} · ${rules}`;
}

export function moveSentence(move: MoveView, family: Family): string {
  const values = { piece: pieceName(move.piece, family), from: squareText(move.piece.square), to: squareText(move.to) };
  const sentence = move.captured
    ? t('say.capture', { ...values, victim: pieceName(move.captured, family) })
    : t(move.leaps ? 'say.leap' : 'say.move', values);
  return move.promotes ? `${sentence} ${t('say.promotes')}` : sentence;
}

export function reasonSentence({ winner, reason, kingStands }: Outcome): string {
  if (reason === 'time' && !winner) return t('reason.time-draw');
  return t(kingStands ? 'reason.checkmate-standing' : `reason.${reason}`, {
    loser: winner ? t(`color.${opposite(winner)}`) : '',
  });
}

export function gameTitle({ opponent, player }: SavedGame): string {
  if (opponent.kind === 'friend') return t('games.friend');
  const name =
    opponent.kind === 'live' ? (opponent.names[opposite(player)] ?? t('game.guest')) : opponentTitle(opponent);
  return t('games.against', { opponent: name });
}
