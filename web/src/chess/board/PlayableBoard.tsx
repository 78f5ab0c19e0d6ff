import type { Api } from '@lichess-org/chessground/api';
import { end as endDrag, start as startDrag } from '@lichess-org/chessground/drag';
import type { MouchEvent } from '@lichess-org/chessground/types';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Square } from '../../platform/rules/types';
import { t } from '../../ui/i18n';
import { pieceName } from '../notation/words';
import { Board, type BoardProps } from './Board';
import { premoveTargets, targetMarks } from './ground';
import { SquareGrid } from './SquareGrid';

interface Props extends Omit<BoardProps, 'controls'> {
  /** The player tried this move, which may be illegal. */
  onTry: (from: Square, to: Square) => void;
}

/** A board that is played by tap, drag, keyboard or screen reader. */
export function PlayableBoard({ onTry, ...board }: Props): JSX.Element {
  // A fresh object each time, so that a move that was not accepted is drawn back to where it came from.
  const [{ selected }, setSelection] = useState<{ selected?: Square }>({});
  useLayoutEffect(() => setSelection({}), [board.mover]);
  const held = board.position.pieces.find(({ square, color }) => square === selected && color === board.mover)?.square;
  const marks = targetMarks(board.position, held);
  for (const square of premoveTargets(board.premoving, held)) marks.set(square, 'target ahead');
  for (const [square, mark] of board.marks ?? []) marks.set(square, `${marks.get(square) ?? ''} ${mark}`);
  return (
    <Board
      {...board}
      marks={marks}
      controls={(ground) => (
        <Squares
          {...board}
          ground={ground}
          selected={held}
          onTry={onTry}
          onSelect={(selected) => setSelection({ selected })}
        />
      )}
    />
  );
}

interface SquaresProps extends Props {
  ground: Api;
  selected?: Square;
  onSelect: (square?: Square) => void;
}

/** Passes the player's input on to chessground. */
function Squares(props: SquaresProps): JSX.Element {
  const { ground, position, orientation, family, premoving, selected, onSelect, onTry } = props;
  const lastPress = useRef(-Infinity);

  /** Has chessground handle some input, then reports what it would not: a refused move, and what is selected. */
  const handle = (target: Square | undefined, input: () => void): void => {
    const from = ground.state.selected as Square | undefined;
    const isOwn = position.pieces.some(({ square, color }) => square === target && color === position.turn);
    input();
    // Any other input takes a premove back.
    if (premoving) premoving.onChoose(premoving.moves.find((move) => from && target && move === from + target));
    else if (from && target && !isOwn) onTry(from, target);
    onSelect(ground.state.selected as Square | undefined);
  };

  const squareAt = (event: MouchEvent): Square | undefined => {
    const point = (event as Event as Partial<TouchEvent>).changedTouches?.[0] ?? (event as MouseEvent);
    return ground.getKeyAtDomPos([point.clientX, point.clientY]) as Square | undefined;
  };

  const press = (event: MouchEvent): void => {
    if (event.button) {
      premoving?.onChoose(undefined);
      return;
    }
    lastPress.current = event.timeStamp;
    ground.state.dom.bounds.clear();
    handle(squareAt(event), () => startDrag(ground.state, event));
  };

  useLayoutEffect(() => {
    // This listens on the way down, so that it sees the drag before chessground ends it.
    const release = (event: MouchEvent): void => {
      const drag = ground.state.draggable.current;
      if (!drag) return;
      lastPress.current = event.timeStamp;
      handle(drag.started ? squareAt(event) : undefined, () => endDrag(ground.state, event));
    };
    const stop = new AbortController();
    for (const type of ['mouseup', 'touchend']) addEventListener(type, release, { capture: true, signal: stop.signal });
    return () => stop.abort();
  });

  const activate = (square: Square): void =>
    handle(square, () => ground.selectSquare(ground.state.selected === square ? null : square));

  const onKey = (key: string, square: Square): boolean => {
    if (key === 'Enter' || key === ' ') activate(square);
    else if (key === 'Escape') handle(undefined, () => ground.cancelMove());
    else return false;
    return true;
  };

  const describe = (square: Square): (string | false | undefined)[] => {
    const piece = position.pieces.find((piece) => piece.square === square);
    const move = position.moves.find(({ piece, to }) => piece.square === selected && to === square);
    const reach = move && t(move.leaps ? 'board.canLeap' : move.captured ? 'board.canCapture' : 'board.canMove');
    const check = position.check === square && t('board.inCheck');
    const ahead = premoveTargets(premoving, selected).includes(square) && t('board.canMove');
    const isChosen = premoving?.chosen?.includes(square);
    return [piece && pieceName(piece, family), check, reach ?? ahead, isChosen && t('board.premove')];
  };

  return (
    <SquareGrid
      orientation={orientation}
      help={t('board.help')}
      selected={selected}
      describe={describe}
      onKey={onKey}
      // Some screen readers click without pressing.
      onClick={(event, square) => event.detail === 0 && event.timeStamp - lastPress.current > 100 && activate(square)}
      onMouseDown={press}
      onTouchStart={press}
    />
  );
}
