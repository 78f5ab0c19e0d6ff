import type { JSX } from 'preact';
import { settings, type Notation } from '../../data/settings';
import { shapeOf } from '../../platform/rules';
import type { Family, GameRecord, MoveView, Reading, Shape } from '../../platform/rules/types';
import { language, t } from '../../ui/i18n';
import { PieceImage } from '../pieces/PieceImage';
import './notation.css';
import { readWritten } from './typed';
import { spell, writeMove } from './write';

const nameOf = (shape: Shape): string => t(`role.${shape}`);

/** A move as plain text, for sentences. A piece's name takes the place of its picture. */
export function moveText(move: MoveView): string {
  return spell(writeMove(move, settings.value.notation), nameOf);
}

/** A move in a sentence for a learner. In Khmer or Thai a Latin letter says nothing, so the piece is named. */
export function moveInWords(move: MoveView): string {
  const { notation } = settings.value;
  return notation === 'latin' && language() !== 'en'
    ? `${nameOf(shapeOf(move.piece))} ${move.piece.square}→${move.to}`
    : moveText(move);
}

/** The legal move that a player has typed, in any notation, or why there is none. */
export function readTyped(record: GameRecord, text: string): Reading {
  return readWritten(record, text, nameOf);
}

interface Props {
  move: MoveView;
  family: Family;
}

/** A move in the notation that the player has chosen. */
export function MoveText({
  move,
  family,
  notation = settings.value.notation,
}: Props & { notation?: Notation }): JSX.Element {
  const parts = writeMove(move, notation);
  const text = spell(parts, nameOf);
  if (parts.every((part) => typeof part === 'string')) return <>{text}</>;
  return (
    <span class="figurines" role="img" aria-label={text}>
      {parts.map((part, index) =>
        typeof part === 'string' ? (
          part
        ) : (
          <PieceImage key={index} family={family} color={move.piece.color} shape={part.shape} size={22} />
        ),
      )}
    </span>
  );
}

const PLACE = '\0';

/** A sentence with a move in it, pictures and all. `say` words the sentence around the move that it is given. */
export function MoveSentence({ say, ...move }: Props & { say: (move: string) => string }): JSX.Element {
  const [before, after] = say(PLACE).split(PLACE);
  return (
    <span>
      {before}
      <MoveText {...move} />
      {after}
    </span>
  );
}
