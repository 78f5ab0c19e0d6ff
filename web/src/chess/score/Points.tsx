import type { JSX } from 'preact';
import { t } from '../../ui/i18n';
import { Icon } from '../../ui/Icon';

/** The points that a win earned. */
export function Points({ points }: { points: number }): JSX.Element | null {
  return points === 0 ? null : (
    <span class="points" role="img" aria-label={t('common.points', { points })}>
      <Icon name="cup" />
      {t('result.earned', { points })}
    </span>
  );
}
