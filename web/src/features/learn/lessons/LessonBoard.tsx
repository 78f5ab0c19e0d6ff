import type { JSX } from 'preact';
import { PlayableBoard } from '../../../chess/board/PlayableBoard';
import { familyOf } from '../../../platform/rules';
import type { Run } from './run';
import { isDrill } from './step';

function marksOf(run: Run): Map<string, string> {
  const [step, { stars, position }, hint] = [run.step.value, run.standing.value, run.hint.value];
  const marks = new Map<string, string>();
  for (const star of stars)
    marks.set(star, position.pieces.some(({ square }) => square === star) ? 'star worn' : 'star');
  if (!isDrill(step) && run.actions.value.length === 0) for (const ring of step.rings ?? []) marks.set(ring, 'ringed');
  if (hint) marks.set(hint.move.piece.square, 'hinted');
  return marks;
}

function arrowsOf(run: Run): readonly string[] {
  const [{ fault, position }, hint, step] = [run.standing.value, run.hint.value, run.step.value];
  if (fault?.answer) return [fault.answer.uci];
  if (hint?.isWhole) return [hint.move.uci];
  if (!run.isPlaying.value) return [];
  const isOpen = (arrow: string): boolean => position.moves.some(({ uci }) => uci === arrow);
  const arrows = step.arrows ?? [];
  return run.actions.value.length === 0 ? arrows : arrows.filter(isOpen);
}

export function LessonBoard({ run }: { run: Run }): JSX.Element {
  const { position, lastMove } = run.standing.value;
  const arrows = arrowsOf(run);
  const isThreat = position.pieces.some(({ color, square }) => color === 'black' && arrows[0]?.startsWith(square));
  return (
    // A child who does not read "Try again" touches the board.
    <div class={`lesson-board ${isThreat ? 'threatened' : ''}`} onPointerDown={() => run.retry()}>
      <PlayableBoard
        family={familyOf(run.variant)}
        position={position}
        orientation="white"
        mover={run.isPlaying.value ? 'white' : undefined}
        lastMove={lastMove}
        marks={marksOf(run)}
        arrows={arrows}
        onTry={(from, to) => run.tryMove(from + to)}
      />
    </div>
  );
}
