/** The parts that a player's own page and their public one share. */
import type { ComponentChildren, JSX } from 'preact';
import { ratingText } from '../../../chess/score/rating';
import '../../../chess/score/score.css';
import type { PlayerPage, RatingGraph } from '../../../platform/api/generated';
import { levels } from '../../../platform/rules';
import '../../../ui/form.css';
import { t } from '../../../ui/i18n';
import { dateText } from '../../../ui/i18n/date';
import { paths } from '../../../ui/route';
import { text } from '../text';
import './page.css';

/** The graph is at least this many rating points tall, so that a small change looks small. */
const LEAST_SPAN = 100;

function Graph({ rating }: { rating: RatingGraph }): JSX.Element {
  const ratings = rating.history.map((point) => Math.round(point.rating));
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const span = Math.max(LEAST_SPAN, high - low);
  const points = ratings.map(
    (value, at) => `${(100 * at) / (ratings.length - 1)},${50 - (88 * (value - (low + high) / 2)) / span}`,
  );
  const ends = [rating.history[0], rating.history.at(-1)].map((point) => point && dateText(point.at * 1000));
  return (
    <figure>
      <svg
        class="rating-graph"
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label={text('page.graph', { low: String(low), high: String(high) })}
      >
        <polyline points={points.join(' ')} />
      </svg>
      <figcaption class="caption">
        <small>{ends[0]}</small>
        <small>{ends[1]}</small>
      </figcaption>
    </figure>
  );
}

export function Ratings({ ratings }: Pick<PlayerPage, 'ratings'>): JSX.Element {
  return (
    <>
      {ratings.map((rating) => (
        <section key={rating.family} class="card profile">
          <div class="caption">
            <h2>{text('page.rating', { game: t(`family.${rating.family}`), games: rating.games })}</h2>
            <strong class="rating">{ratingText(rating)}</strong>
          </div>
          {rating.history.length > 1 && <Graph rating={rating} />}
        </section>
      ))}
    </>
  );
}

interface Props {
  page: PlayerPage;
  results: PlayerPage['results'];
  resultsTitle: string;
  children?: ComponentChildren;
}

export function Summary({ page: { points, wins, best }, results, resultsTitle, children }: Props): JSX.Element {
  return (
    <div class="card profile">
      <div class="caption">
        <p class="sum">{t('common.points', { points })}</p>
        {best && (
          <a class="best" href={paths.replay(best.seed)}>
            <small>{t('score.best')}</small>
            {t('score.bestResult', { level: t(`level.${best.level}`), moves: best.moves })}
          </a>
        )}
      </div>
      <section>
        <h2>{text('profile.winsByLevel')}</h2>
        <dl class="score">
          {levels.map((level) => (
            <div key={level}>
              <dt>{t(`level.${level}`)}</dt>
              <dd>{wins[level]}</dd>
            </div>
          ))}
        </dl>
      </section>
      <section>
        <h2>{resultsTitle}</h2>
        <p>{t('score.results', { ...results })}</p>
      </section>
      {children}
    </div>
  );
}
