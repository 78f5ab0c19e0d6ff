import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Board } from '../board/Board';
import { sian } from '../engine/client';
import { EngineFailure } from '../engine/EngineFailure';
import type { MistakeView, ReviewView } from '../engine/protocol';
import { useWorker } from '../engine/useWorker';
import { MoveList } from '../game/MoveList';
import { t } from '../i18n';
import { moveSentence } from '../i18n/words';
import { MoveSentence, MoveText } from '../notation/MoveText';
import { familyOf, firstMoveNumber, viewGame, viewPosition } from '../rules';
import type { Color, Family, GameRecord, MoveView } from '../rules/types';
import { draftAddress } from '../studies/drafts';
import { recordAt, studyOf } from '../studies/study';
import { Feedback } from '../ui/Feedback';
import { IconButton } from '../ui/Icon';
import { Meter } from '../ui/Meter';
import { Stage } from '../ui/Stage';
import { useKeys } from '../ui/useKeys';
import { Graph } from './Graph';
import { Retry } from './Retry';
import './review.css';
import { causeSentence, glyphs, text } from './text';

/** The reviews made since the page was opened, so that coming back to one costs nothing. */
const reviews = new Map<string, ReviewView>();

/** The game's first position of four men or fewer with no pawn. Its tables take a moment, and decide the count. */
function firstEnding(record: GameRecord): GameRecord | undefined {
  const changes = viewGame(record).turns.flatMap(({ move }, ply) => (move.captured || move.promotes ? [ply + 1] : []));
  const positions = [0, ...changes].map((ply) => viewPosition(record, ply));
  const ending = positions.find(({ pieces }) => pieces.length <= 4 && pieces.every(({ role }) => role !== 'pawn'));
  return ending && { variant: record.variant, fen: ending.fen, actions: [] };
}

async function reviewOf(record: GameRecord, key: string): Promise<ReviewView> {
  const review = reviews.get(key) ?? (await sian.ask('review', record, firstEnding(record)));
  reviews.set(key, review);
  return review;
}

function Blame(props: { mistake: MistakeView; played: MoveView; better?: MoveView; family: Family }): JSX.Element {
  const { mistake, played, better, family } = props;
  return (
    <>
      <strong>
        <MoveText move={played} family={family} />
        {glyphs[mistake.severity]} {text(`severity.${mistake.severity}`)}
      </strong>{' '}
      {causeSentence(mistake)}{' '}
      {better && <MoveSentence say={(move) => text('better', { move })} move={better} family={family} />}
    </>
  );
}

interface Props {
  record: GameRecord;
  orientation: Color;
  /** The side whose mistakes are gone through; both if there is none. */
  learner?: Color;
  back: string;
}

export function Review({ record, orientation, learner, back }: Props): JSX.Element {
  const key = JSON.stringify(record);
  const { answer: review, retry } = useWorker(key, () => reviewOf(record, key));
  // Only ending the worker interrupts a review that nobody waits for any more.
  useEffect(() => () => void (reviews.has(key) || sian.stop()), [key]);
  const [{ turns }, study] = useMemo(() => [viewGame(record), studyOf(record)], [record]);
  const [ply, setPly] = useState(0);
  const [isRetrying, setRetrying] = useState(false);
  const step = (ply: number): void => setPly(Math.max(0, Math.min(turns.length, ply)));
  useKeys(
    !isRetrying && {
      ArrowLeft: () => step(ply - 1),
      ArrowRight: () => step(ply + 1),
      Home: () => step(0),
      End: () => step(Infinity),
    },
  );

  const family = familyOf(record.variant);
  const own =
    review?.mistakes.filter(({ ply }) => (learner ?? turns[ply]?.move.piece.color) === turns[ply]?.move.piece.color) ??
    [];
  const [mistake, next] = [review?.mistakes.find((one) => one.ply === ply - 1), own.find((one) => one.ply >= ply)];
  const played = turns[ply - 1]?.move;
  if (isRetrying && mistake && played) {
    return (
      <Retry
        key={ply}
        {...{ mistake, played, orientation, back }}
        record={recordAt(study, ply - 2)}
        onDone={() => setRetrying(false)}
        onNext={next && (() => step(next.ply + 1))}
      />
    );
  }

  // A mistake is shown before it is made, so that its arrow and the better one start from the same position.
  const position = viewPosition(record, mistake ? ply - 1 : ply);
  const better = position.moves.find(({ uci }) => uci === mistake?.better[0]);
  const [white, black] = (review?.accuracy ?? []).map((percent) => (percent === undefined ? '–' : `${percent}%`));
  const work = sian.work.value;
  const target = next ?? own[0];
  return (
    <Stage
      title={t('game.review')}
      subtitle={white && black ? text('accuracy', { white, black }) : '\u00a0'}
      back={back}
      corner={
        <IconButton
          icon="lens"
          label={t('game.analyse')}
          onClick={() => location.assign(draftAddress(study, ply - 1, orientation))}
        />
      }
      board={
        <Board
          {...{ family, position, orientation }}
          lastMove={mistake ? undefined : played}
          arrows={better ? [better.uci] : []}
          badArrows={mistake && played ? [played.uci] : []}
        />
      }
      actions={
        <>
          {mistake && (
            <button class="button primary" onClick={() => setRetrying(true)}>
              {t('common.retry')}
            </button>
          )}
          {target && (
            <button class={mistake ? 'button' : 'button primary'} onClick={() => step(target.ply + 1)}>
              {text(target === own[0] ? 'first' : 'next')}
            </button>
          )}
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
                <Blame {...{ mistake, played, better, family }} />
              ) : (
                <>
                  <span class="unseen">{played && moveSentence(played, family)}</span>
                  {text('summary', { mistakes: own.length })}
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
    </Stage>
  );
}
