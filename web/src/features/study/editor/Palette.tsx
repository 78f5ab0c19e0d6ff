import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { pieceName } from '../../../chess/notation/words';
import { PieceImage } from '../../../chess/pieces/PieceImage';
import { colors, shapeOf, shapes } from '../../../platform/rules';
import type { Color, Family, Shape, Square } from '../../../platform/rules/types';
import { Icon } from '../../../ui/Icon';
import { isKind, type Kind } from './draft';
import { startDrag } from './drag';
import { text } from './text';

/** What a tap on a square does. */
export type Tool = 'move' | 'remove' | Kind;

export function kindOf(color: Color, shape: Shape): Kind {
  return { color, role: shape === 'promoted' ? 'queen' : shape, promoted: shape === 'promoted' };
}

interface Props {
  family: Family;
  tool: Tool;
  onChoose: (tool: Tool) => void;
  onDrop: (kind: Kind, square: Square) => void;
}

export function Palette({ family, tool, onChoose, onDrop }: Props): JSX.Element {
  const name = useId();
  const option = (value: Tool, label: string, picture: ComponentChildren): JSX.Element => {
    const isPiece = typeof value !== 'string';
    const isChosen = isPiece && typeof tool !== 'string' ? isKind(tool, value) : tool === value;
    return (
      <label key={label} class={isChosen ? 'chosen' : ''} title={label}>
        {picture}
        <input
          class="cover"
          type="radio"
          name={name}
          aria-label={label}
          checked={isChosen}
          onChange={() => onChoose(value)}
          onPointerDown={(event) => isPiece && startDrag(event, { kind: value }, (to) => to && onDrop(value, to))}
        />
      </label>
    );
  };
  const [white, black] = colors.map((color) =>
    shapes
      .map((shape) => kindOf(color, shape))
      .map((kind) =>
        option(
          kind,
          pieceName(kind, family),
          <PieceImage family={family} color={color} shape={shapeOf(kind)} size={36} />,
        ),
      ),
  );
  return (
    <div class="palette" role="radiogroup" aria-label={text('palette')}>
      {option('move', text('tool.move'), <Icon name="drag" />)}
      {white}
      {option('remove', text('tool.remove'), <Icon name="bin" />)}
      {black}
    </div>
  );
}
