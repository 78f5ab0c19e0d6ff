import type { JSX } from 'preact';
import { t } from '../../../ui/i18n';
import { paths } from '../../../ui/route';
import { RowLink } from '../../../ui/RowLink';

/** On a class's tablet that no pupil holds, work would count for nobody. */
export function BackToClass(): JSX.Element {
  return (
    <div class="card resume">
      <RowLink href={paths.class} icon="people" label={<strong>{t('school.findName')}</strong>} />
    </div>
  );
}
