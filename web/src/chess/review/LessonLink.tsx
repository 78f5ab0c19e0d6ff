import type { JSX } from 'preact';
import { t } from '../../ui/i18n';
import { Icon } from '../../ui/Icon';
import { paths } from '../../ui/route';
import './lesson-link.css';
import { lessonFor, type Why } from './weakness';

/** Leads from a mistake to the lesson on it. */
export function LessonLink({ mistake }: { mistake: Why }): JSX.Element {
  return (
    <a class="button lesson-link" href={paths.lesson(lessonFor(mistake))}>
      <Icon name="book" />
      {t('coach.lesson')}
    </a>
  );
}
