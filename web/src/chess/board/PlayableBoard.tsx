import type { Api } from '@lichess-org/chessground/api';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Piece, Square } from '../../platform/rules/types';
import { t } from '../../ui/i18n';
import { pieceName } from '../notation/words';
import { Board, type BoardProps } from './Board';
import { targetMarks } from './ground';
import { BoardInput, type Playable } from './input';
import { followPress } from './pointer';
import { SquareGrid } from './SquareGrid';

type Props = Omit<BoardProps, 'controls' | 'position'> & Playable & { onHold?: (piece: Piece | undefined) => unknown };

/** A board that is played by tap, drag, keyboard or screen reader. */
export function PlayableBoard(props: Props): JSX.Element {
  const { position, orientation, family, mover, premoving } = props;
  const [input] = useState(() => new BoardInput(props));
  input.board = props;
  useLayoutEffect(() => input.drop(), [input, mover, orientation]);
  const lastPress = useRef(-Infinity);

  const held = input.held?.square;
  useLayoutEffect(() => void (input.board as Props).onHold?.(input.held), [input, held]);
  const ahead = premoving?.moves.filter((move) => move.slice(0, 2) === held).map((move) => move.slice(2)) ?? [];
  const marks = targetMarks(position, held);
  const mark = (square: string, look: string): unknown => marks.set(square, `${marks.get(square) ?? ''} ${look}`);
  if (held) mark(held, 'selected');
  for (const square of ahead) mark(square, 'target ahead');
  for (const square of premoving?.chosen?.match(/../g) ?? []) mark(square, 'current-premove');
  for (const [square, look] of props.marks ?? []) mark(square, look);

  const pieces = new Map(position.pieces.map((piece) => [piece.square, piece]));
  const moves = new Map(position.moves.filter(({ piece }) => piece.square === held).map((move) => [move.to, move]));
  const describe = (square: Square): (string | false | undefined)[] => {
    const [piece, move] = [pieces.get(square), moves.get(square)];
    const reach = move && t(move.leaps ? 'board.canLeap' : move.captured ? 'board.canCapture' : 'board.canMove');
    return [
      piece && pieceName(piece, family),
      position.check === square && t('board.inCheck'),
      reach ?? (ahead.includes(square) && t('board.canMove')),
      premoving?.chosen?.includes(square) && t('board.premove'),
    ];
  };

  const onKey = (key: string, square: Square): boolean => {
    if (key === 'Enter' || key === ' ') input.choose(square);
    else if (key === 'Escape') input.cancel();
    else return false;
    return true;
  };

  const controls = (ground: Api): JSX.Element => {
    const onPress = (event: MouseEvent | TouchEvent): void => {
      lastPress.current = event.timeStamp;
      followPress(event, input, ground);
    };
    return (
      <SquareGrid
        orientation={orientation}
        help={t('board.help')}
        selected={held}
        describe={describe}
        onKey={onKey}
        // Some screen readers click without pressing.
        onClick={(event, square) =>
          event.detail === 0 && event.timeStamp - lastPress.current > 100 && input.choose(square)
        }
        onMouseDown={onPress}
        onTouchStart={onPress}
      />
    );
  };
  return <Board {...props} marks={marks} lifted={input.isDragging.value ? held : undefined} controls={controls} />;
}
