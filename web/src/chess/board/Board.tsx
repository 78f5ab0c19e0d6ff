import type { Api } from '@lichess-org/chessground/api';
import '@lichess-org/chessground/assets/chessground.base.css';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { settings, type Notation } from '../../data/settings';
import { colors, shapes } from '../../platform/rules';
import type { Color, Family } from '../../platform/rules/types';
import { writeSquares } from '../notation/write';
import { chosenSet, pieceImage } from '../pieces/sets';
import './board.css';
import { createGround, draw, type Scene } from './ground';
import { PrintedPieces } from './PieceImages';
import { boardWatcher } from './shown';
import { BOARD_LINES, squaresSeenBy } from './squares';

export interface BoardProps extends Scene {
  family: Family;
  /** The side whose pieces are turned to face a player across the table. */
  turned?: Color;
  /** What takes the player's input, laid over the board. */
  controls?: (ground: Api) => ComponentChildren;
}

function coordinatesOf(orientation: Color, notation: Notation): JSX.Element {
  const rows = squaresSeenBy(orientation).map((row) => row.map((square) => writeSquares(square, notation)));
  return (
    <div class="coordinates" aria-hidden="true">
      {rows.map(([square], row) => (
        <span key={row} data-rank={square?.[1]} style={{ gridRow: row + 1 }} />
      ))}
      {rows[7]?.map((square, column) => (
        <span key={square} data-file={square[0]} style={{ gridColumn: column + 1 }} />
      ))}
    </div>
  );
}

export function Board({ family, turned, controls, ...scene }: BoardProps): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const [ground, setGround] = useState<Api>();
  useLayoutEffect(() => {
    const created = element.current ? createGround(element.current) : undefined;
    setGround(created);
    return () => created?.destroy();
  }, []);
  useLayoutEffect(() => ground && draw(ground, scene));
  useLayoutEffect(() => boardWatcher.tell(family, scene));

  const [{ board, chequered, coordinates, notation }, set] = [settings.value, chosenSet(family)];
  const images = useMemo(
    () =>
      colors.flatMap((color) =>
        shapes.map((shape) => [`--${color}-${shape}`, `url("${pieceImage(set, color, shape)}")`]),
      ),
    [set],
  );
  const labels = useMemo(() => coordinatesOf(scene.orientation, notation), [scene.orientation, notation]);
  return (
    <div
      class={`board ${chequered ? 'chequered' : ''}`}
      data-look={board}
      data-notation={notation}
      data-turned={turned}
      style={Object.fromEntries(images) as Record<string, string>}
    >
      <svg class="squares" viewBox="0 0 8 8" aria-hidden="true">
        <path d={BOARD_LINES} />
        <PrintedPieces family={family} pieces={scene.position.pieces} orientation={scene.orientation} />
      </svg>
      <div ref={element} aria-hidden="true" />
      {coordinates && labels}
      {ground && controls?.(ground)}
    </div>
  );
}
