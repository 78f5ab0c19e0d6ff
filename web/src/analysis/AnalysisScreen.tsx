import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { PlayableBoard } from '../board/PlayableBoard';
import { tryingMoves } from '../board/trying';
import { useProbe } from '../endgames/Coach';
import { isInTables } from '../endgames/reach';
import { CountBar } from '../game/CountBar';
import { t } from '../i18n';
import { moveSentence, reasonSentence, variantName } from '../i18n/words';
import { paths } from '../route';
import { familyOf, opposite } from '../rules';
import type { Color } from '../rules/types';
import { saveGame } from '../storage/games';
import { remembered } from '../storage/remembered';
import { unranked } from '../storage/saved';
import { OpenStudy } from '../studies/OpenStudy';
import type { SavedStudy } from '../studies/store';
import { lineEnd, START } from '../studies/study';
import { Icon, IconButton } from '../ui/Icon';
import { Stage } from '../ui/Stage';
import { useKeys } from '../ui/useKeys';
import './analysis.css';
import { Desk } from './desk';
import { Insight } from './Insight';
import { MenuSheet } from './MenuSheet';
import { MoveTree } from './MoveTree';
import { NoteSheet } from './NoteSheet';
import { rankedGameAt } from './running';
import { text, titleOf } from './text';
import { useAnalysis } from './thinking';

const [options, setOptions] = remembered('analysis', { engine: true }, {});

/** `at` is the index of the move to show, and `side` the one at the bottom. */
export function AnalysisScreen({ id, at, side }: { id: string; at?: string; side?: string }): JSX.Element {
  return (
    <OpenStudy id={id}>
      {(saved) => (
        <Analysing saved={saved} at={at ? Number(at) : undefined} side={side === 'black' ? 'black' : 'white'} />
      )}
    </OpenStudy>
  );
}

function Count({ desk }: { desk: Desk }): JSX.Element | undefined {
  const { count, outcome } = desk.position.value;
  return outcome ? <p class="warning">{reasonSentence(outcome)}</p> : count && <CountBar count={count} />;
}

function Analysing({ saved, at: firstAt, side }: { saved: SavedStudy; at?: number; side: Color }): JSX.Element {
  const [desk] = useState(() => new Desk(saved, firstAt));
  const [orientation, setOrientation] = useState(side);
  const [sheet, setSheet] = useState<'menu' | 'note'>();
  const [refusal, setRefusal] = useState<{ why: string; fen: string }>();
  const [{ study, at }, record, position, id] = [desk.place, desk.record.value, desk.position.value, desk.id.value];
  // The address follows along without a word to the router, so that a reload comes back to this place.
  useEffect(() => {
    const timer = setTimeout(() => history.replaceState(null, '', paths.analysis(id, at, orientation)), 150);
    return () => clearTimeout(timer);
  }, [id, at, orientation]);
  useKeys({
    ArrowLeft: () => desk.back(),
    ArrowRight: () => desk.forward(),
    ArrowUp: () => desk.sideways(-1),
    ArrowDown: () => desk.sideways(1),
    Home: () => desk.go(START),
    End: () => desk.go(lineEnd(study, at)),
  });

  const rankedGame = rankedGameAt(position);
  const isAdvising = options.value.engine && !rankedGame;
  const probe = useProbe(study.variant, isAdvising ? position : undefined);
  const isForSearch = !position.outcome && (probe.answer === null || !isInTables(study.variant, position));
  const analysis = useAnalysis(isAdvising && isForSearch ? record : undefined);
  const advised =
    probe.answer?.moves.slice(0, 1).map(({ uci }) => uci) ??
    analysis.answer?.lines.flatMap(({ moves }) => moves.slice(0, 1)) ??
    [];

  const [family, lastMove, hasNext] = [familyOf(study.variant), desk.views.value[at], desk.children.value.has(at)];
  const close = (): void => setSheet(undefined);
  const flip = (): void => {
    setOrientation(opposite(orientation));
    close();
  };
  return (
    <Stage
      title={titleOf(study)}
      subtitle={variantName(study.variant)}
      back={paths.newAnalysis}
      corner={<IconButton icon="more" label={t('game.menu')} onClick={() => setSheet('menu')} />}
      board={
        <PlayableBoard
          {...{ family, position, orientation, lastMove }}
          mover={position.turn}
          arrows={advised.slice(0, 1)}
          faintArrows={advised.slice(1)}
          onTry={tryingMoves(
            record,
            (move) => desk.play(move),
            (why) => setRefusal({ why, fen: position.fen }),
          )}
        />
      }
      actions={
        <div class="tools">
          <button
            class="icon-button"
            aria-label={text('engine')}
            title={text('engine')}
            aria-pressed={options.value.engine}
            onClick={() => setOptions({ engine: !options.value.engine })}
          >
            <Icon name="chip" />
          </button>
          <IconButton icon="note" label={text('note')} onClick={() => setSheet('note')} />
          <IconButton icon="first" label={t('moves.first')} disabled={at === START} onClick={() => desk.go(START)} />
          <IconButton icon="previous" label={t('moves.previous')} disabled={at === START} onClick={() => desk.back()} />
          <IconButton icon="next" label={t('moves.next')} disabled={!hasNext} onClick={() => desk.forward()} />
          <IconButton
            icon="last"
            label={t('moves.last')}
            disabled={!hasNext}
            onClick={() => desk.go(lineEnd(study, at))}
          />
        </div>
      }
    >
      {!desk.isSaving.value && (
        <p class="warning" role="alert">
          {t('storage.notSaving')}
        </p>
      )}
      {refusal?.fen === position.fen && (
        <p class="warning" role="alert">
          {refusal.why}
        </p>
      )}
      {rankedGame && options.value.engine && (
        <p class="warning" role="alert">
          {t('ask.unranked.analyse')}
          <button class="link" onClick={() => saveGame(unranked(rankedGame))}>
            {t('game.analyse')}
          </button>
        </p>
      )}
      {isAdvising && <Insight desk={desk} probe={probe} analysis={analysis} />}
      <Count desk={desk} />
      <MoveTree desk={desk} />
      <p class="unseen" role="log">
        {lastMove && moveSentence(lastMove, family)}
      </p>
      {sheet === 'note' && <NoteSheet desk={desk} onClose={close} />}
      {sheet === 'menu' && (
        <MenuSheet {...{ desk, orientation }} mayReview={!rankedGame} onFlip={flip} onClose={close} />
      )}
    </Stage>
  );
}
