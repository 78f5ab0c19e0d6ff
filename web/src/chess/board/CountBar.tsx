import type { ComponentChildren, JSX } from 'preact';
import type { CountView } from '../../platform/rules/types';
import { t } from '../../ui/i18n';
import './count.css';

/** A running count: who counts, the number, the limit and its reason, and the moves left. */
export function CountBar({ count, children }: { count: CountView; children?: ComponentChildren }): JSX.Element {
  const { side, number, lastNumber, basis, movesLeft } = count;
  return (
    <section class="count" aria-label={t('count.label')} style={{ '--counted': `${(100 * number) / lastNumber}%` }}>
      <span class="number" role="img" aria-label={t('count.progress', { number, limit: lastNumber })}>
        <strong>{number}</strong>/{lastNumber}
      </span>
      <span class="grow">
        <strong>{t('count.movesLeft', { moves: movesLeft })}</strong>
        <small>
          {t('count.who', { color: t(`color.${side}`) })} · {t(`basis.${basis}`)}
        </small>
      </span>
      {children}
    </section>
  );
}
