import type { JSX } from 'preact';
import { GameSummary } from '../../../chess/score/GameSummary';
import { Score } from '../../../chess/score/Score';
import { listedGames, results } from '../../../data/games/listing';
import { recordedCount } from '../../../data/wins';
import type { PlayerPage, Profile } from '../../../platform/api/generated';
import { failureText } from '../../../ui/failure';
import { t } from '../../../ui/i18n';
import { paths } from '../../../ui/route';
import { useAnswer } from '../../../ui/useAnswer';
import { text } from '../text';
import { PageLink } from './PageLink';
import { PointsChart } from './PointsChart';
import { Ratings, Summary } from './Summary';

const RECENT = 3;

/** What the server knows of the player, and what only their own games tell. */
export function OwnPage({ name }: { name: string }): JSX.Element {
  const revision = `${recordedCount.value} ${listedGames.value.length}`;
  const profile = useAnswer<Profile>('account', revision);
  const page = useAnswer<PlayerPage>(`players/${encodeURIComponent(name)}`, revision);
  const recent = listedGames.value
    .filter(({ outcome, opponent }) => outcome && opponent.kind === 'live')
    .slice(0, RECENT);
  if (!page?.ok) {
    return (
      <>
        <Score />
        <p class="fine">{page ? failureText(page) : t('server.loading')}</p>
      </>
    );
  }
  return (
    <>
      <Summary page={page.value} results={results.value} resultsTitle={text('page.allGames')}>
        {profile?.ok && profile.value.points > 0 && <PointsChart profile={profile.value} />}
      </Summary>
      <Ratings ratings={page.value.ratings} />
      {recent.length > 0 && (
        <section class="group">
          <h2>{text('page.recent')}</h2>
          <ul class="rows card">
            {recent.map((game) => (
              <li key={game.id}>
                <a class="row" href={paths.game(game.id)}>
                  <GameSummary game={game} />
                </a>
              </li>
            ))}
          </ul>
        </section>
      )}
      <PageLink name={name} />
    </>
  );
}
