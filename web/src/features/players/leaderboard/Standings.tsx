import type { ComponentChildren, JSX } from 'preact';
import type { Entry } from '../../../platform/api/generated';
import { t } from '../../../ui/i18n';
import { paths } from '../../../ui/route';
import { text } from '../text';

export type Sort = 'points' | 'best';

export function RankHeading(): JSX.Element {
  return (
    <th scope="col">
      <span aria-hidden="true">#</span>
      <span class="unseen">{text('leaderboard.rank')}</span>
    </th>
  );
}

interface RankedProps {
  rank: number;
  name: string;
  isMine: boolean;
  children: ComponentChildren;
}

export function RankedRow({ rank, name, isMine, children }: RankedProps): JSX.Element {
  return (
    <tr class={isMine ? 'mine' : ''}>
      <td>
        <span class={`rank rank-${rank}`}>{rank}</span>
      </td>
      <th scope="row">
        <a class="name" href={paths.player(name)}>
          <bdi>{name}</bdi>
        </a>
      </th>
      {children}
    </tr>
  );
}

function Row({ entry, isMine }: { entry: Entry; isMine: boolean }): JSX.Element {
  const { rank, name, points, best, best_moves: moves, best_game: seed } = entry;
  return (
    <RankedRow {...{ rank, name, isMine }}>
      <td>{points}</td>
      <td>
        {best && moves !== null && seed !== null ? (
          <a href={paths.replay(seed)}>
            {t(`level.${best}`)} <small>{t('common.moves', { moves })}</small>
          </a>
        ) : (
          '–'
        )}
      </td>
    </RankedRow>
  );
}

interface Props {
  entries: readonly Entry[];
  me?: Entry;
  sort: Sort;
  onSort: (sort: Sort) => void;
}

export function Standings({ entries, me, sort, onSort }: Props): JSX.Element {
  const sorter = (by: Sort, label: string): JSX.Element => (
    <th scope="col" aria-sort={by === sort ? 'descending' : undefined}>
      <button onClick={() => onSort(by)}>{label}</button>
    </th>
  );
  const isMine = (entry: Entry): boolean => entry.name === me?.name;
  return (
    <table class="standings">
      <thead>
        <tr>
          <RankHeading />
          <th scope="col">{text('account.name')}</th>
          {sorter('points', text('leaderboard.points'))}
          {sorter('best', t('score.best'))}
        </tr>
      </thead>
      <tbody>
        {me && !entries.some(isMine) && me.rank < (entries[0]?.rank ?? 0) && <Row entry={me} isMine />}
        {entries.map((entry) => (
          <Row key={entry.name} entry={entry} isMine={isMine(entry)} />
        ))}
        {me && !entries.some(isMine) && me.rank >= (entries[0]?.rank ?? 0) && <Row entry={me} isMine />}
      </tbody>
    </table>
  );
}
