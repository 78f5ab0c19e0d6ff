import type { JSX } from 'preact';
import { t } from '../i18n';
import { paths } from '../route';
import { Icon } from '../ui/Icon';
import './games.css';
import { totalPoints, wins } from './listing';

/** The device's total and its best result. */
export function Score(): JSX.Element {
  const [best] = wins.value;
  return (
    <dl class="score card">
      <div>
        <dt>{t('score.total')}</dt>
        <dd class="total">
          <Icon name="star" />
          {totalPoints.value}
        </dd>
      </div>
      <div>
        <dt>{t('score.best')}</dt>
        <dd>
          {best ? (
            <a href={paths.game(best.id)}>
              {t('score.bestResult', { level: t(`level.${best.level}`), moves: best.moves })}
            </a>
          ) : (
            t('score.none')
          )}
        </dd>
      </div>
    </dl>
  );
}
