/** A board on its way from the teacher's screen to the tablets. */
import * as v from 'valibot';
import type { Scene } from '../../../chess/board/ground';
import { colors, families } from '../../../platform/rules';
import type { Family, MoveView, PositionView } from '../../../platform/rules/types';

const Placed = v.object({ square: v.string() });
const Move = v.custom<MoveView>((move) => v.is(v.object({ uci: v.string(), to: v.string(), piece: Placed }), move));
const Arrows = v.optional(v.array(v.string()));

const Shown = v.object({
  family: v.picklist(families),
  /** With its legal moves, so that a tablet can take an answer in a lesson that has rules of its own. */
  position: v.custom<PositionView>((view) => v.is(v.object({ pieces: v.array(Placed), moves: v.array(Move) }), view)),
  orientation: v.picklist(colors),
  lastMove: v.optional(Move),
  arrows: Arrows,
  badArrows: Arrows,
  drawn: Arrows,
  /** Squares to look at, such as those with a lesson's stars. */
  rings: v.array(v.string()),
});

export type Shown = v.InferOutput<typeof Shown>;

export function shownOf(family: Family, scene: Scene): Shown {
  const { position, orientation, lastMove, arrows, badArrows, drawn, marks = [] } = scene;
  return {
    family,
    // The editor's board has only pieces.
    position: { moves: [], ...position } as unknown as PositionView,
    orientation,
    lastMove,
    arrows: arrows?.slice(),
    badArrows: badArrows?.slice(),
    drawn: drawn?.slice(),
    rings: [...marks].filter(([, look]) => /star|ringed|hinted|selected/.test(look)).map(([square]) => square),
  };
}

export function readShown(scene: unknown): Shown | undefined {
  return v.is(Shown, scene) ? scene : undefined;
}
