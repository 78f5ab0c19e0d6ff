import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Board } from '../../../chess/board/Board';
import { EngineFailure } from '../../../chess/engine/EngineFailure';
import { useWorker } from '../../../chess/engine/useWorker';
import { MoveList } from '../../../chess/notation/MoveList';
import { MoveSentence, MoveText } from '../../../chess/notation/MoveText';
import { moveSentence } from '../../../chess/notation/words';
import { LessonLink } from '../../../chess/review/LessonLink';
import { isReviewed, reviewGame, reviewOf } from '../../../chess/review/reviewing';
import { causeSentence, punishment } from '../../../chess/review/words';
import type { SavedGame } from '../../../data/games/saved';
import { recordAt, studyOf } from '../../../data/studies/study';
import { sian } from '../../../platform/engine/client';
import type { MistakeView } from '../../../platform/engine/protocol';
import { familyOf, firstMoveNumber, viewGame, viewPosition } from '../../../platform/rules';
import type { Color, Family, GameRecord, MoveView } from '../../../platform/rules/types';
import { BoardPage } from '../../../ui/BoardPage';
import { Feedback } from '../../../ui/Feedback';
import { t } from '../../../ui/i18n';
import { IconButton } from '../../../ui/Icon';
import { Meter } from '../../../ui/Meter';
import { paths, replaceScreen, useAddress } from '../../../ui/route';
import { useKeys } from '../../../ui/useKeys';
import { Graph } from './Graph';
import { Retry } from './Retry';
import './review.css';
import { glyphs, text } from './text';
import { tourAt } from './tour';

/** Later than this, no lesson fits a mistake that has no plain reason. */
const OPENING_PLIES = 24;

function MistakeText(props: {
  mistake: MistakeView;
  played: MoveView;
  better?: MoveView;
  before: GameRecord;
  family: Family;
}): JSX.Element {
  const { mistake, played, better, before, family } = props;
  return (
    <>
      <strong>
        <MoveText move={played} family={family} />
        {glyphs[mistake.severity]} {text(`severity.${mistake.severity}`)}
      </strong>{' '}
      {causeSentence(mistake, before)}{' '}
      {better && <MoveSentence say={(move) => text('better', { move })} move={better} family={family} />}
    </>
  );
}

export interface Place {
  /** The id of the game or study. */
  id: string;
  at: number;
  isRetrying: boolean;
}

interface Props extends Place {
  record: GameRecord;
  /** The saved game, if it is one. */
  game?: SavedGame;
  orientation: Color;
  /** The side whose mistakes are gone through; both if there is none. */
  learner?: Color;
  back: string;
  /** The address of the analysis board at a ply. */
  analysisAt: (ply: number) => string;
}

export function Review(props: Props): JSX.Element {
  const { id, at, isRetrying, record, game, orientation, learner, back, analysisAt } = props;
  const key = JSON.stringify(record);
  const { answer: review, retry } = useWorker(key, () => (game ? reviewGame(game) : reviewOf(record)));
  // Only ending the worker interrupts a review that nobody waits for any more.
  useEffect(
    () => () => {
      if (!isReviewed(JSON.parse(key) as GameRecord)) sian.stop();
    },
    [key],
  );
  const { turns } = useMemo(() => viewGame(record), [record]);
  const [stepped, step] = useState(at);
  useLayoutEffect(() => step(at), [at, isRetrying]);
  const ply = Math.max(0, Math.min(turns.length, Math.round(stepped)));
  useAddress(!isRetrying && paths.review(id, ply));
  useKeys(
    !isRetrying && {
      ArrowLeft: () => step(ply - 1),
      ArrowRight: () => step(ply + 1),
      Home: () => step(0),
      End: () => step(turns.length),
    },
  );

  const family = familyOf(record.variant);
  const movers = turns.map(({ move }) => move.piece.color);
  const { own, mistake, next, target, retried } = tourAt(ply, review?.mistakes ?? [], movers, learner);
  const played = turns[ply - 1]?.move;
  if (isRetrying && mistake && played) {
    return (
      <Retry
        key={ply}
        {...{ mistake, played, orientation }}
        back={paths.review(id, ply)}
        record={recordAt(studyOf(record), ply - 2)}
        onNext={next && (() => replaceScreen(paths.review(id, next.ply + 1, 'retry')))}
      />
    );
  }

  // A mistake is shown before it is made, so that its arrow and the better one start from the same position.
  const position = viewPosition(record, mistake ? ply - 1 : ply);
  const better = position.moves.find(({ uci }) => uci === mistake?.better[0]);
  const [white, black] = (review?.accuracy ?? []).map((percent) => (percent === undefined ? '–' : `${percent}%`));
  const answer = mistake && punishment(mistake);
  const work = sian.work.value;
  // The graph also shows the opponent's mistakes, so "none found" would contradict it.
  const summary = learner && own.length === 0 ? text('flawless') : text('summary', { mistakes: own.length });
  return (
    <BoardPage
      title={t('game.review')}
      subtitle={white && black ? text('accuracy', { white, black }) : '\u00a0'}
      back={back}
      corner={<IconButton icon="lens" label={t('game.analyse')} onClick={() => location.assign(analysisAt(ply))} />}
      board={
        <Board
          {...{ family, position, orientation }}
          lastMove={mistake ? undefined : played}
          arrows={better ? [better.uci] : []}
          badArrows={mistake && played ? [played.uci, ...(answer ? [answer] : [])] : []}
        />
      }
      actions={
        <>
          {retried && (
            <a class="button primary" href={paths.review(id, retried.ply + 1, 'retry')}>
              {mistake ? t('common.retry') : text('practise')}
            </a>
          )}
          {target && (
            <button class="button" onClick={() => step(target.ply + 1)}>
              {text(target === own[0] ? 'first' : 'next')}
            </button>
          )}
          {mistake && (mistake.cause.kind !== 'weakened' || ply <= OPENING_PLIES) && <LessonLink mistake={mistake} />}
        </>
      }
    >
      {review ? (
        <>
          <Graph review={review} ply={ply} onStep={step} />
          <div class="review-moves">
            <MoveList
              {...{ family, turns, ply }}
              firstNumber={firstMoveNumber(record)}
              glyphs={new Map(review.mistakes.map(({ ply, severity }) => [ply, glyphs[severity]]))}
              onStep={step}
            />
          </div>
          <div class="review-note">
            <Feedback tone={mistake ? 'wrong' : own.length === 0 ? 'right' : 'task'}>
              {mistake && played ? (
                <MistakeText {...{ mistake, played, better, family }} before={recordAt(studyOf(record), ply - 2)} />
              ) : (
                <>
                  <span class="unseen">{played && moveSentence(played, family)}</span>
                  {turns.length > 0 ? summary : t('moves.none')}
                </>
              )}
            </Feedback>
          </div>
        </>
      ) : retry ? (
        <EngineFailure retry={retry} />
      ) : (
        <div class="review-wait">
          <Meter label={text('working')} share={work?.task === 'review' ? work.done / (turns.length + 1) : 0} />
        </div>
      )}
    </BoardPage>
  );
}
