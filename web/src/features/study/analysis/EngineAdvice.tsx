import type { JSX } from 'preact';
import { Advice } from '../../../chess/coach/Coach';
import { MoveResults } from '../../../chess/coach/MoveResults';
import { isForCoach } from '../../../chess/coach/reach';
import { EngineFailure } from '../../../chess/engine/EngineFailure';
import type { Asked } from '../../../chess/engine/useWorker';
import type { Analysis, Probe } from '../../../platform/engine/protocol';
import { familyOf } from '../../../platform/rules';
import type { MoveView, PositionView } from '../../../platform/rules/types';
import type { StudyController } from './controller';
import { EvaluationBar, Lines } from './Lines';

interface Props {
  controller: StudyController;
  probe: Asked<Probe | null>;
  analysis: Asked<Analysis>;
}

function chanceOf(
  { outcome, moves }: PositionView,
  probe: Probe | null | undefined,
  analysis?: Analysis,
): number | undefined {
  if (moves.length > 0 && !probe) return analysis?.lines[0]?.chance;
  const winner = outcome ? outcome.winner : probe?.prospect?.inTime && probe.prospect.side;
  return winner ? Number(winner === 'white') : 0.5;
}

/** What the engine makes of the position, or the tables where they know it. */
export function EngineAdvice({ controller, probe, analysis }: Props): JSX.Element {
  const [record, position] = [controller.record.value, controller.position.value];
  const { variant } = record;
  const onPlay = (move: MoveView): void => controller.play(move);
  return (
    <>
      <EvaluationBar chance={chanceOf(position, probe.answer, analysis.answer)} depth={analysis.answer?.depth} />
      {isForCoach(variant, position) && <Advice variant={variant} position={position} asked={probe} />}
      {probe.answer ? (
        <MoveResults family={familyOf(variant)} position={position} probe={probe.answer} onPlay={onPlay} />
      ) : analysis.retry ? (
        <EngineFailure retry={analysis.retry} />
      ) : (
        position.moves.length > 0 && (
          <Lines record={record} fen={position.fen} analysis={analysis.answer} onPlay={onPlay} />
        )
      )}
    </>
  );
}
