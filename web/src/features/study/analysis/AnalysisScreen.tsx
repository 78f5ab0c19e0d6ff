import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CountBar } from '../../../chess/board/CountBar';
import { useProbe } from '../../../chess/coach/Coach';
import { isInTables } from '../../../chess/coach/reach';
import { moveSentence, reasonSentence, variantName } from '../../../chess/notation/words';
import { MoveTree } from '../../../chess/study/MoveTree';
import { Steps } from '../../../chess/study/Steps';
import { preference } from '../../../data/preferences';
import { nameOf } from '../../../data/studies/name';
import { studiesOf, type SavedStudy } from '../../../data/studies/store';
import { lineEnd, recordAt } from '../../../data/studies/study';
import { familyOf } from '../../../platform/rules';
import type { Color } from '../../../platform/rules/types';
import { flag } from '../../../platform/storage/local';
import { Alert } from '../../../ui/Alert';
import { BoardPage } from '../../../ui/BoardPage';
import { t } from '../../../ui/i18n';
import { IconButton } from '../../../ui/Icon';
import { paths, useAddress } from '../../../ui/route';
import { useKeptState } from '../../../ui/useKept';
import { OpenStudy } from '../OpenStudy';
import { rankedGameIn, RankedWarning } from '../rankedGame';
import './analysis.css';
import { StudyController } from './controller';
import { EngineAdvice } from './EngineAdvice';
import { Sheets } from './Sheets';
import { StudyBoard } from './StudyBoard';
import { text } from './text';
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

function Count({ controller }: { controller: StudyController }): JSX.Element | undefined {
  const { count, outcome } = controller.position.value;
  return outcome ? <p class="warning">{reasonSentence(outcome)}</p> : count && <CountBar count={count} />;
}

function StudyView({ saved, at: firstAt, side }: { saved: SavedStudy; at?: number; side: Color }): JSX.Element {
  const [controller] = useState(() => new StudyController(saved, firstAt, side));
  const [isDrawing, setDrawing] = useKeptState('drawing', false);
  const [{ study, at }, record, position, id] = [
    controller.place,
    controller.record.value,
    controller.position.value,
    controller.id.value,
  ];
  useAddress(paths.analysis(id, at, controller.orientation.value));

  const rankedGame = rankedGameIn(record, recordAt(study, lineEnd(study)));
  const beforeCut = controller.beforeCut.value;
  const isAdvising = options.value.engine && !rankedGame;
  const probe = useProbe(study.variant, isAdvising ? position : undefined);
  const isForSearch = position.moves.length > 0 && (probe.answer === null || !isInTables(study.variant, position));
  const analysis = useAnalysis(isAdvising && isForSearch ? record : undefined);
  const advised =
    probe.answer?.moves.slice(0, 1).map(({ uci }) => uci) ??
    analysis.answer?.lines.flatMap(({ moves }) => moves.slice(0, 1)) ??
    [];

  const [family, lastMove] = [familyOf(study.variant), controller.views.value[at]];
  return (
    <BoardPage
      title={nameOf(study) ?? text('title')}
      subtitle={controller.wasKept.value ? text('kept') : variantName(study.variant)}
      back={paths.newAnalysis}
      corner={
        <>
          {controller.canBeKept.value && (
            <button class="link" onClick={() => controller.keep()}>
              {text('keep')}
            </button>
          )}
          <IconButton icon="more" label={t('game.menu')} onClick={() => (controller.sheet.value = 'menu')} />
        </>
      }
      board={<StudyBoard {...{ controller, advised, isDrawing }} />}
      actions={
        <Steps cursor={controller}>
          <IconButton
            icon="chip"
            label={text('engine')}
            pressed={options.value.engine}
            onClick={() => setOptions({ engine: !options.value.engine })}
          />
          <IconButton icon="pencil" label={text('draw')} pressed={isDrawing} onClick={() => setDrawing(!isDrawing)} />
          <IconButton icon="note" label={text('note')} onClick={() => (controller.sheet.value = 'note')} />
        </Steps>
      }
    >
      {!studiesOf().isSaving.value && <Alert>{t('storage.notSaving')}</Alert>}
      <Alert>{controller.refusal.value}</Alert>
      {rankedGame && options.value.engine && <RankedWarning game={rankedGame} />}
      {beforeCut && (
        <p class="warning" role="status">
          {text('cut.done')}
          <button class="link" onClick={() => controller.change(beforeCut)}>
            {t('game.undo')}
          </button>
        </p>
      )}
      {isDrawing && <p class="fine">{text('draw.help')}</p>}
      {isAdvising && <EngineAdvice controller={controller} probe={probe} analysis={analysis} />}
      <Count controller={controller} />
      <MoveTree cursor={controller} empty={text('empty')} />
      <p class="unseen" role="log">
        {lastMove && moveSentence(lastMove, family)}
      </p>
      <p class="unseen" role="status">
        {controller.wasKept.value && text('kept')}
      </p>
      <Sheets controller={controller} />
      <TypeSheet controller={controller} />
    </BoardPage>
  );
}
