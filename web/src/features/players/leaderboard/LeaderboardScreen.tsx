import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { account, signedInId } from '../../../data/account';
import { preference } from '../../../data/preferences';
import { recordedCount } from '../../../data/wins';
import type { Page } from '../../../platform/api/generated';
import { oneOf } from '../../../platform/storage/local';
import { Alert } from '../../../ui/Alert';
import { Choice } from '../../../ui/Choice';
import { failureText } from '../../../ui/failure';
import { t } from '../../../ui/i18n';
import { Icon, IconButton } from '../../../ui/Icon';
import { paths } from '../../../ui/route';
import { RowLink } from '../../../ui/RowLink';
import { useAnswer } from '../../../ui/useAnswer';
import { useKeptState } from '../../../ui/useKept';
import { Claim } from '../account/DeviceWins';
import { text } from '../text';
import { ageText, keepCopy, lastCopy } from './copies';
import './leaderboard.css';
import { Standings } from './Standings';

const gameLabels = { all: 'leaderboard.overall', ouk: 'leaderboard.ouk', makruk: 'leaderboard.makruk' } as const;
const periodLabels = { week: 'leaderboard.week', all: 'leaderboard.allTime' } as const;
const [gameOptions, periodOptions] = [['all', 'ouk', 'makruk'] as const, ['week', 'all'] as const];

const [filters, filter] = preference('board', {
  game: oneOf(gameOptions, 'all'),
  period: oneOf(periodOptions, 'all'),
  sort: oneOf(['points', 'best'], 'points'),
});

/** One board, a page at a time. */
function Pages({ board }: { board: string }): JSX.Element {
  const [cursors, setCursors] = useKeptState<string[]>(`pages of ${board}`, []);
  const [cursor, viewer] = [cursors.at(-1), signedInId.value];
  const answer = useAnswer<Page>(
    `leaderboard?${board}${cursor ? `&cursor=${cursor}` : ''}`,
    `${viewer ?? ''} ${recordedCount.value}`,
  );
  useEffect(
    () => (answer?.ok && !cursor ? keepCopy(board, answer.value, viewer) : undefined),
    [answer, board, cursor, viewer],
  );

  const copy = answer?.ok || cursor ? undefined : lastCopy(board);
  const page = answer?.ok ? answer.value : copy?.page;
  const me = viewer && (!copy || copy.account === viewer) ? page?.me : undefined;
  const next = answer?.ok ? answer.value.next : null;
  const turnTo = (cursors: string[]): void => {
    setCursors(cursors);
    scrollTo(0, 0);
  };
  return (
    <>
      {answer && !answer.ok && <Alert>{copy ? ageText(copy, answer) : failureText(answer)}</Alert>}
      {!answer && !page && <p class="fine">{t('server.loading')}</p>}
      {page && (
        <Standings
          entries={page.entries}
          me={me ?? undefined}
          sort={filters.value.sort}
          onSort={(sort) => filter({ sort })}
        />
      )}
      {page?.entries.length === 0 ? (
        <p class="fine">{text('leaderboard.empty')}</p>
      ) : (
        me === null && <p class="fine">{text('leaderboard.unplaced')}</p>
      )}
      {(cursor ?? next) && (
        <div class="pager">
          <IconButton
            icon="previous"
            label={text('leaderboard.previous')}
            disabled={!cursor}
            onClick={() => turnTo(cursors.slice(0, -1))}
          />
          {text('leaderboard.page', { page: cursors.length + 1 })}
          <IconButton
            icon="next"
            label={text('leaderboard.next')}
            disabled={!next}
            onClick={() => next && turnTo([...cursors, next])}
          />
        </div>
      )}
    </>
  );
}

export function LeaderboardScreen(): JSX.Element {
  const { game, period, sort } = filters.value;
  const board = new URLSearchParams({ game, period, sort }).toString();
  return (
    <>
      <header class="leaderboard-top">
        <h1>{text('leaderboard.title')}</h1>
        <a class={signedInId.value ? 'button' : 'button primary'} href={paths.account}>
          <Icon name="person" />
          <bdi>{signedInId.value ? account.value?.name : t('account.signIn')}</bdi>
        </a>
      </header>
      <Claim />
      <div class="card">
        <RowLink href={paths.ratings} icon="chart" label={t('ratings.title')} />
      </div>
      <Choice
        label={t('start.game')}
        value={game}
        options={gameOptions.map((value) => ({ value, label: text(gameLabels[value]) }))}
        onChange={(game) => filter({ game })}
      />
      <Choice
        label={text('leaderboard.period')}
        value={period}
        options={periodOptions.map((value) => ({ value, label: text(periodLabels[value]) }))}
        onChange={(period) => filter({ period })}
      />
      <Pages key={board} board={board} />
    </>
  );
}
