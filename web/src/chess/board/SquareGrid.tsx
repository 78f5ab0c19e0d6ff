import type { HTMLAttributes, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Color, Square } from '../../platform/rules/types';
import { t } from '../../ui/i18n';
import { squareText } from '../notation/squares';
import { squaresSeenBy } from './squares';

interface Props extends Pick<HTMLAttributes<HTMLDivElement>, 'onMouseDown' | 'onTouchStart'> {
  orientation: Color;
  /** What a screen reader says about the keys. */
  help: string;
  selected?: Square;
  /** What a screen reader says after the square's name. */
  describe: (square: Square) => (string | false | undefined)[];
  /** Takes a key other than those that move the focus, and returns whether it had a use for it. */
  onKey: (key: string, square: Square) => boolean;
  onClick: (event: MouseEvent, square: Square) => void;
  onPointerDown?: (event: PointerEvent, square: Square) => void;
}

const steps: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -7],
  End: [0, 7],
  PageUp: [-7, 0],
  PageDown: [7, 0],
};

/** The square that an element of the grid stands for. */
export function squareOf(target: EventTarget | null): Square | undefined {
  return (target as HTMLElement | null)?.dataset.square as Square | undefined;
}

/** Real elements over the drawn board. They take all input, so a screen reader can explore the board by touch. */
export function SquareGrid(props: Props): JSX.Element {
  const { orientation, help, selected, describe, onKey, onClick, onPointerDown, ...presses } = props;
  const [focused, setFocused] = useState<Square>(orientation === 'white' ? 'e3' : 'd6');
  const grid = useRef<HTMLDivElement>(null);

  const rows = squaresSeenBy(orientation);
  const onSquare =
    <E extends Event>(handle: (event: E, square: Square) => unknown) =>
    (event: E): void => {
      const square = squareOf(event.target);
      if (square) handle(event, square);
    };

  const onKeyDown = (event: KeyboardEvent, square: Square): void => {
    const index = rows.flat().indexOf(square);
    const [row, column] = [Math.floor(index / 8), index % 8];
    const step = steps[event.key];
    const within = (index: number): number => Math.max(0, Math.min(7, index));
    if (step) grid.current?.children[within(row + step[0])]?.querySelectorAll('div')[within(column + step[1])]?.focus();
    else if (event.ctrlKey || event.metaKey || event.altKey || !onKey(event.key, square)) return;
    event.preventDefault();
  };

  return (
    <div
      ref={grid}
      class="input"
      role="grid"
      aria-label={t('board.label')}
      aria-description={help}
      onFocusIn={onSquare((_, square) => setFocused(square))}
      onKeyDown={onSquare(onKeyDown)}
      onClick={onSquare(onClick)}
      onPointerDown={onPointerDown && onSquare(onPointerDown)}
      onContextMenu={(event) => event.preventDefault()}
      {...presses}
    >
      {rows.map((squares, row) => (
        <div key={row} role="row">
          {squares.map((square) => (
            <div
              key={square}
              role="gridcell"
              data-square={square}
              aria-label={[squareText(square), ...describe(square)].filter(Boolean).join(', ')}
              aria-selected={square === selected}
              tabIndex={square === focused ? 0 : -1}
            />
          ))}
        </div>
      ))}
    </div>
  );
}
