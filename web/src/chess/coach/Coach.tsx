import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { sian } from '../../platform/engine/client';
import type { Probe } from '../../platform/engine/protocol';
import { familyOf } from '../../platform/rules';
import type { PositionView, Variant } from '../../platform/rules/types';
import { t } from '../../ui/i18n';
import { IconButton } from '../../ui/Icon';
import { Meter } from '../../ui/Meter';
import { Sheet } from '../../ui/Sheet';
import { EngineFailure } from '../engine/EngineFailure';
import { useWorker, type Asked } from '../engine/useWorker';
import { MoveSentence } from '../notation/MoveText';
import './coach.css';
import { isInTables } from './reach';
import { text, verdictSentence } from './text';

interface Props {
  variant: Variant;
  position: PositionView;
}

/** What the tables say of a position that they may cover. */
export function useProbe(variant: Variant, position: PositionView | undefined): Asked<Probe | null> {
  const fen = position && isInTables(variant, position) ? position.fen : undefined;
  return useWorker(fen && `${variant} ${fen}`, () => sian.ask('probe', { variant, fen, actions: [] }));
}

export function TableProgress(): JSX.Element | undefined {
  const work = sian.work.value;
  return work?.task === 'tables' ? <Meter label={text('coach.working')} share={work.done} /> : undefined;
}

/** The count that a move would start. Of several such moves, the capture that leaves the least time. */
function CountAhead({ variant, position }: Props): JSX.Element | undefined {
  const [move] = position.moves
    .filter(({ startsCount }) => startsCount)
    .sort((a, b) => (a.startsCount?.movesLeft ?? 0) - (b.startsCount?.movesLeft ?? 0));
  if (!move?.startsCount) return undefined;
  const { lastNumber, movesLeft } = move.startsCount;
  const values = { limit: lastNumber, moves: movesLeft };
  const say = (move: string): string => text('coach.startsCount', { ...values, move });
  return <MoveSentence say={say} move={move} family={familyOf(variant)} />;
}

/** Whether mate can still be forced in time, and what count the next move could start. */
export function Advice({ asked, ...scene }: Props & { asked: Asked<Probe | null> }): JSX.Element {
  const { answer, retry } = asked;
  return (
    <div class="coach" role="note" aria-label={t('settings.coach')} aria-live="polite" tabIndex={0}>
      {answer ? <strong>{verdictSentence(answer.prospect)}</strong> : <TableProgress />}
      <CountAhead {...scene} />
      {answer?.assumes && <small>{text(`assumes.${answer.assumes}`)}</small>}
      {retry && <EngineFailure retry={retry} />}
    </div>
  );
}

/** The coach in a game, where it has two lines and opens for more. `children` stand there while it has nothing to say. */
export function Coach({ children, ...scene }: Props & { children: JSX.Element }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const asked = useProbe(scene.variant, scene.position);
  const hasCapture = scene.position.moves.some(({ startsCount }) => startsCount);
  const advice = <Advice {...scene} asked={asked} />;
  if (!asked.answer && !asked.retry && !hasCapture && sian.work.value?.task !== 'tables') return children;
  return (
    <>
      {asked.answer?.assumes && <IconButton icon="bulb" label={t('settings.coach')} onClick={() => setOpen(true)} />}
      {advice}
      {isOpen && (
        <Sheet title={t('settings.coach')} onClose={() => setOpen(false)}>
          {advice}
        </Sheet>
      )}
    </>
  );
}
