import type { JSX } from 'preact';
import { totalPoints, wins } from '../../data/games/listing';
import { results } from '../../data/journey/results';
import { t } from '../../ui/i18n';
import { Icon } from '../../ui/Icon';
import { paths } from '../../ui/route';
import './score.css';

/** The player's total and best result. */
export function Score(): JSX.Element {
  const [best] = wins.value;
  return (
    <dl class="score card">
      <div>
        <dt>{t('score.total')}</dt>
        <dd class="total">
          <Icon name="cup" />
          {totalPoints.value}
        </dd>
      </div>
      <div>
        <dt>{t('score.best')}</dt>
        <dd>
          {best ? (
            <a href={best.id && paths.game(best.id)}>
              {t('score.bestResult', { level: t(`level.${best.level}`), moves: best.moves })}
            </a>
          ) : (
            t(results.value.some(({ score }) => score === 1) ? 'score.beatEasy' : 'score.none')
          )}
        </dd>
      </div>
    </dl>
  );
}
