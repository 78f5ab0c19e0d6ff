import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CountBar } from '../../../chess/board/CountBar';
import { useProbe } from '../../../chess/coach/Coach';
import { isInTables } from '../../../chess/coach/reach';
import { moveSentence, reasonSentence, variantName } from '../../../chess/notation/words';
import { preference } from '../../../data/preferences';
import { studiesOf, type SavedStudy } from '../../../data/studies/store';
import { lineEnd, recordAt, START } from '../../../data/studies/study';
import { familyOf } from '../../../platform/rules';
import type { Color } from '../../../platform/rules/types';
import { flag } from '../../../platform/storage/local';
import { Alert } from '../../../ui/Alert';
import { BoardPage } from '../../../ui/BoardPage';
import { t } from '../../../ui/i18n';
import { IconButton } from '../../../ui/Icon';
import { paths, useAddress } from '../../../ui/route';
import { useKeptState } from '../../../ui/useKept';
import { useKeys } from '../../../ui/useKeys';
import { OpenStudy } from '../OpenStudy';
import { rankedGameIn, RankedWarning } from '../rankedGame';
import './analysis.css';
import { Desk } from './desk';
import { EngineAdvice } from './EngineAdvice';
import { MoveTree } from './MoveTree';
import { Sheets } from './Sheets';
import { StudyBoard } from './StudyBoard';
import { nameOf, text } from './text';
import { TypeSheet } from './TypeSheet';
import { useAnalysis } from './useAnalysis';

const [options, setOptions] = preference('analysis', { engine: flag(true) });

/** `at` is the index of the move to show, and `side` the one at the bottom. */
export function AnalysisScreen({ id, at, side }: { id: string; at?: string; side?: string }): JSX.Element {
  return (
    <OpenStudy id={id}>
      {(saved) => (
        <StudyView saved={saved} at={at ? Number(at) : undefined} side={side === 'black' ? 'black' : 'white'} />
      )}
    </OpenStudy>
  );
}

function Count({ desk }: { desk: Desk }): JSX.Element | undefined {
  const { count, outcome } = desk.position.value;
  return outcome ? <p class="warning">{reasonSentence(outcome)}</p> : count && <CountBar count={count} />;
}

function StudyView({ saved, at: firstAt, side }: { saved: SavedStudy; at?: number; side: Color }): JSX.Element {
  const [desk] = useState(() => new Desk(saved, firstAt, side));
  const [isDrawing, setDrawing] = useKeptState('drawing', false);
  const [{ study, at }, record, position, id] = [desk.place, desk.record.value, desk.position.value, desk.id.value];
  useAddress(paths.analysis(id, at, desk.orientation.value));
  useKeys({
    ArrowLeft: () => desk.back(),
    ArrowRight: () => desk.forward(),
    ArrowUp: () => desk.sideways(-1),
    ArrowDown: () => desk.sideways(1),
    Home: () => desk.go(START),
    End: () => desk.toEnd(),
  });

  const rankedGame = rankedGameIn(record, recordAt(study, lineEnd(study)));
  const beforeCut = desk.beforeCut.value;
  const isAdvising = options.value.engine && !rankedGame;
  const probe = useProbe(study.variant, isAdvising ? position : undefined);
  const isForSearch = position.moves.length > 0 && (probe.answer === null || !isInTables(study.variant, position));
  const analysis = useAnalysis(isAdvising && isForSearch ? record : undefined);
  const advised =
    probe.answer?.moves.slice(0, 1).map(({ uci }) => uci) ??
    analysis.answer?.lines.flatMap(({ moves }) => moves.slice(0, 1)) ??
    [];

  const [family, lastMove, hasNext] = [familyOf(study.variant), desk.views.value[at], desk.children.value.has(at)];
  return (
    <BoardPage
      title={nameOf(study) ?? text('title')}
      subtitle={desk.wasKept.value ? text('kept') : variantName(study.variant)}
      back={paths.newAnalysis}
      corner={
        <>
          {desk.canBeKept.value && (
            <button class="link" onClick={() => desk.keep()}>
              {text('keep')}
            </button>
          )}
          <IconButton icon="more" label={t('game.menu')} onClick={() => (desk.sheet.value = 'menu')} />
        </>
      }
      board={<StudyBoard {...{ desk, advised, isDrawing }} />}
      actions={
        <div class="tools">
          <IconButton
            icon="chip"
            label={text('engine')}
            pressed={options.value.engine}
            onClick={() => setOptions({ engine: !options.value.engine })}
          />
          <IconButton icon="pencil" label={text('draw')} pressed={isDrawing} onClick={() => setDrawing(!isDrawing)} />
          <IconButton icon="note" label={text('note')} onClick={() => (desk.sheet.value = 'note')} />
          <IconButton icon="first" label={t('moves.first')} disabled={at === START} onClick={() => desk.go(START)} />
          <IconButton icon="previous" label={t('moves.previous')} disabled={at === START} onClick={() => desk.back()} />
          <IconButton icon="next" label={t('moves.next')} disabled={!hasNext} onClick={() => desk.forward()} />
          <IconButton icon="last" label={t('moves.last')} disabled={!hasNext} onClick={() => desk.toEnd()} />
        </div>
      }
    >
      {!studiesOf().isSaving.value && <Alert>{t('storage.notSaving')}</Alert>}
      <Alert>{desk.refusal.value}</Alert>
      {rankedGame && options.value.engine && <RankedWarning game={rankedGame} />}
      {beforeCut && (
        <p class="warning" role="status">
          {text('cut.done')}
          <button class="link" onClick={() => desk.change(beforeCut)}>
            {t('game.undo')}
          </button>
        </p>
      )}
      {isDrawing && <p class="fine">{text('draw.help')}</p>}
      {isAdvising && <EngineAdvice desk={desk} probe={probe} analysis={analysis} />}
      <Count desk={desk} />
      <MoveTree desk={desk} />
      <p class="unseen" role="log">
        {lastMove && moveSentence(lastMove, family)}
      </p>
      <p class="unseen" role="status">
        {desk.wasKept.value && text('kept')}
      </p>
      <Sheets desk={desk} />
      <TypeSheet desk={desk} />
    </BoardPage>
  );
}
