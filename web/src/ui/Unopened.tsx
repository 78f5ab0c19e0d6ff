import type { JSX } from 'preact';
import { t } from './i18n';
import { paths } from './route';

export type Failure = 'missing' | 'damaged' | 'newer';

/** Says why a game or a study cannot be shown. */
export function Unopened({ why }: { why: Failure }): JSX.Element {
  return (
    <main class="page notice-page">
      <h1>{t(`storage.${why}`)}</h1>
      <a class="button" href={paths.games}>
        {t('nav.games')}
      </a>
    </main>
  );
}
