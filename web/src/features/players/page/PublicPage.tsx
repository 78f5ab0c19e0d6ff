import type { JSX } from 'preact';
import { variantName } from '../../../chess/notation/words';
import type { PlayerPage } from '../../../platform/api/generated';
import { failureText } from '../../../ui/failure';
import { Heading } from '../../../ui/Heading';
import { t } from '../../../ui/i18n';
import { dateText } from '../../../ui/i18n/date';
import { paths } from '../../../ui/route';
import { useAnswer } from '../../../ui/useAnswer';
import { text } from '../text';
import { Actions } from './Actions';
import { PageLink } from './PageLink';
import { Ratings, Summary } from './Summary';

const resultKeys = { won: 'games.won', drawn: 'result.draw', lost: 'games.lost' } as const;

function Recent({ recent }: Pick<PlayerPage, 'recent'>): JSX.Element {
  return (
    <section class="group">
      <h2>{text('page.recent')}</h2>
      <ul class="rows card">
        {recent.map(({ id, opponent, variant, result, at }) => (
          <li key={id}>
            <a class="row" href={paths.live(id)}>
              <span class="grow">
                <strong>{t('games.against', { opponent: opponent ?? t('game.guest') })}</strong>
                <small>
                  {variantName(variant)} · {dateText(at * 1000)}
                </small>
              </span>
              {t(resultKeys[result])}
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** What anyone may see of a player. `name` is as the address has it. */
export function PublicPage({ name }: { name: string }): JSX.Element {
  const answer = useAnswer<PlayerPage>(`players/${name}`);
  const failure =
    answer && !answer.ok && ([400, 404].includes(answer.status) ? text('page.missing') : failureText(answer));
  return (
    <>
      <Heading back={paths.leaderboard}>{answer?.ok ? answer.value.name : text('page.title')}</Heading>
      {answer?.ok ? (
        <>
          <Actions key={name} name={answer.value.name} />
          <Summary page={answer.value} results={answer.value.results} resultsTitle={text('page.liveGames')} />
          <Ratings ratings={answer.value.ratings} />
          {answer.value.recent.length > 0 && <Recent recent={answer.value.recent} />}
          <PageLink name={answer.value.name} />
        </>
      ) : (
        <p class="fine">{failure ?? t('server.loading')}</p>
      )}
    </>
  );
}
