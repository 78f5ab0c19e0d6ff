import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { MiniBoard } from '../../../chess/board/MiniBoard';
import { EngineFailure } from '../../../chess/engine/EngineFailure';
import { LessonLink } from '../../../chess/review/LessonLink';
import { sian } from '../../../platform/engine/client';
import { familyOf, viewPosition } from '../../../platform/rules';
import { Heading } from '../../../ui/Heading';
import { Icon } from '../../../ui/Icon';
import { Meter } from '../../../ui/Meter';
import { paths } from '../../../ui/route';
import { SITTING } from './drill';
import { costs, daysUntilNext, dueSpots, gamesCounted, sceneOf, type Cost } from './spots';
import { Survey } from './survey';
import { text } from './text';
import './weak.css';

function Progress({ survey }: { survey: Survey }): JSX.Element | undefined {
  const [progress, work] = [survey.progress.value, sian.work.value];
  if (survey.hasFailed.value) return <EngineFailure retry={() => void survey.run()} />;
  if (!progress) return undefined;
  const { game, done, total } = progress;
  const part = work?.task === 'review' ? work.done / (game.plies + 1) : 0;
  return <Meter label={text('working', { number: done + 1, total })} share={(done + part) / total} />;
}

/** The kind of mistake that costs most, with its worst example, and the way to today's drill. */
function Costliest({ cost: { weakness, spots } }: { cost: Cost }): JSX.Element {
  const [[worst], due, days] = [spots, Math.min(SITTING, dueSpots().length), daysUntilNext()];
  const scene = worst && sceneOf(worst);
  return (
    <section class="card weak-top">
      <div class="weak-summary">
        {scene && (
          <MiniBoard
            family={familyOf(scene.start.variant)}
            pieces={viewPosition(scene.start).pieces}
            orientation={scene.played.piece.color}
            lastMove={scene.played}
          />
        )}
        <div class="grow">
          <small>{text('costliest')}</small>
          <h2>{text(`kind.${weakness}`)}</h2>
          <small>{text('times', { count: spots.length, games: gamesCounted.value })}</small>
        </div>
      </div>
      <p>{text(`advice.${weakness}`)}</p>
      <div class="buttons">
        {due > 0 ? (
          <a class="button primary" href={paths.weakDrill('due')}>
            {text('practise', { count: due })}
          </a>
        ) : (
          <p class="weak-rest">
            <Icon name="tick" />
            {days === undefined ? text('learnt') : text('rest', { days })}
          </p>
        )}
        {worst && <LessonLink mistake={worst.slip} />}
      </div>
    </section>
  );
}

function CostRow({ cost: { weakness, spots, share } }: { cost: Cost }): JSX.Element {
  return (
    <a class="row weak-row" href={paths.weakDrill(weakness)}>
      <span class="grow">
        {text(`kind.${weakness}`)}
        <span class="weak-bar" style={{ width: `${Math.max(3, 100 * share)}%` }} />
      </span>
      <small>{text('row', { count: spots.length, percent: Math.round(100 * share) })}</small>
      <Icon name="next" />
    </a>
  );
}

export function WeakSpots(): JSX.Element {
  const survey = useMemo(() => new Survey(), []);
  useLayoutEffect(() => {
    void survey.run();
    return () => survey.stop();
  }, [survey]);
  const [first] = costs.value;
  return (
    <>
      <Heading back={paths.learn}>{text('title')}</Heading>
      {first && <Costliest cost={first} />}
      <Progress survey={survey} />
      {first && (
        <section class="group">
          <h2>{text('all')}</h2>
          <div class="rows card">
            {costs.value.map((cost) => (
              <CostRow key={cost.weakness} cost={cost} />
            ))}
          </div>
        </section>
      )}
      {!first && !survey.progress.value && !survey.hasFailed.value && (
        <div class="card weak-empty">
          <Icon name="target" />
          <p>{text(gamesCounted.value > 0 ? 'none.found' : 'none.played')}</p>
          <a class="button primary" href={paths.start}>
            {text('play')}
          </a>
        </div>
      )}
    </>
  );
}
