import type { JSX } from 'preact';
import { owner, owners } from '../data/owner';
import { t } from './i18n';
import { playerName } from './Portrait';
import { paths } from './route';

export type Failure = 'missing' | 'damaged' | 'newer';

/** Says why a game or a study cannot be shown. */
export function Unopened({ why }: { why: Failure }): JSX.Element {
  // After a change of player, Back leads to the last one's games.
  const mayBeAnothers = why === 'missing' && owners.value.length > 1;
  return (
    <main class="page notice-page">
      <h1>{mayBeAnothers ? t('storage.notTheirs', { name: playerName(owner.value) }) : t(`storage.${why}`)}</h1>
      {mayBeAnothers && (
        <a class="button" href={paths.players}>
          {t('player.all')}
        </a>
      )}
      <a class="button" href={paths.games}>
        {t('nav.games')}
      </a>
    </main>
  );
}
