import type { Api } from '@lichess-org/chessground/api';
import '@lichess-org/chessground/assets/chessground.base.css';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { settings } from '../../data/settings';
import { colors, shapes } from '../../platform/rules';
import type { Color, Family } from '../../platform/rules/types';
import { squareText } from '../notation/squares';
import { chosenSet, pieceImage } from '../pieces/sets';
import './board.css';
import { createGround, draw, type Scene } from './ground';
import { squaresSeenBy } from './squares';

export interface BoardProps extends Scene {
  family: Family;
  /** The side whose pieces are turned to face a player across the table. */
  turned?: Color;
  /** The side whose pieces may be picked up. */
  mover?: Color;
  /** What takes the player's input, laid over the board. */
  controls?: (ground: Api) => ComponentChildren;
}

export function Board({ family, turned, mover, controls, ...scene }: BoardProps): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const [ground, setGround] = useState<Api>();
  useLayoutEffect(() => {
    const created = element.current ? createGround(element.current) : undefined;
    setGround(created);
    return () => created?.destroy();
  }, []);
  useLayoutEffect(() => ground && draw(ground, scene, mover));

  const { chequered, coordinates, notation } = settings.value;
  const images = colors.flatMap((color) =>
    shapes.map((shape) => [`--${color}-${shape}`, `url("${pieceImage(chosenSet(family), color, shape)}")`]),
  );
  return (
    <div
      class={`board ${chequered ? 'chequered' : ''}`}
      data-notation={notation}
      data-turned={turned}
      style={Object.fromEntries(images) as Record<string, string>}
    >
      <div class="squares" aria-hidden="true">
        {squaresSeenBy(scene.orientation).flatMap((rank, row) =>
          rank.map((square, column) => (
            <div
              key={square}
              class={(row + column) % 2 ? 'shaded' : ''}
              data-rank={coordinates && column === 0 ? squareText(square)[1] : undefined}
              data-file={coordinates && row === 7 ? squareText(square)[0] : undefined}
            />
          )),
        )}
      </div>
      <div ref={element} aria-hidden="true" />
      {ground && controls?.(ground)}
    </div>
  );
}
