import type { JSX } from 'preact';
import { FamilyChoice } from '../../../chess/options/FamilyChoice';
import { ratingText } from '../../../chess/score/rating';
import { signedInId } from '../../../data/account';
import { choices } from '../../../data/choices';
import type { Rating } from '../../../platform/api/generated';
import { server } from '../../../platform/api/request';
import { Alert } from '../../../ui/Alert';
import { failureText } from '../../../ui/failure';
import { Heading } from '../../../ui/Heading';
import { t } from '../../../ui/i18n';
import { paths } from '../../../ui/route';
import { useAnswer } from '../../../ui/useAnswer';
import { text } from '../text';
import { RankedRow, RankHeading } from './Standings';

function Table({ entries, me }: { entries: Rating[]; me?: Rating | null }): JSX.Element {
  const rows = me && !entries.some(({ name }) => name === me.name) ? [...entries, me] : entries;
  if (rows.length === 0) return <p class="fine">{text('ratings.empty')}</p>;
  return (
    <table class="standings">
      <thead>
        <tr>
          <RankHeading />
          <th scope="col">{text('account.name')}</th>
          <th scope="col">{text('ratings.rating')}</th>
          <th scope="col">{text('ratings.games')}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((entry) => (
          <RankedRow key={entry.name} {...entry} isMine={entry.name === me?.name}>
            <td>{ratingText(entry)}</td>
            <td>{entry.games}</td>
          </RankedRow>
        ))}
      </tbody>
    </table>
  );
}

export function RatingsScreen(): JSX.Element {
  const answer = useAnswer<Parameters<typeof Table>[0]>(`live/ratings/${choices.value.family}`, signedInId.value);
  const failure =
    answer && !answer.ok && (server.value.presence === 'absent' ? t('together.absent') : failureText(answer));
  return (
    <>
      <Heading back={paths.leaderboard}>{t('ratings.title')}</Heading>
      <FamilyChoice />
      {!answer && <p class="fine loading">{t('server.loading')}</p>}
      <Alert>{failure}</Alert>
      {answer?.ok && <Table {...answer.value} />}
      <p class="fine">{text('ratings.about')}</p>
    </>
  );
}
