import type { JSX } from 'preact';
import { signedInId } from '../account/account';
import { t } from '../i18n';
import { RankedRow, RankHeading } from '../leaderboard/Standings';
import { paths } from '../route';
import { failureText, server } from '../server/request';
import { useAnswer } from '../server/useAnswer';
import { choices } from '../start/choices';
import { FamilyChoice } from '../start/FamilyChoice';
import { Alert } from '../ui/Alert';
import { Heading } from '../ui/Heading';
import type { Rating } from './protocol';
import { ratingText, text } from './text';

function Table({ entries, me }: { entries: Rating[]; me?: Rating | null }): JSX.Element {
  const rows = me && !entries.some(({ name }) => name === me.name) ? [...entries, me] : entries;
  if (rows.length === 0) return <p class="fine">{text('ratings.empty')}</p>;
  return (
    <table class="standings">
      <thead>
        <tr>
          <RankHeading />
          <th scope="col">{t('account.name')}</th>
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
  const failure = answer && !answer.ok && (server.value.presence === 'absent' ? text('absent') : failureText(answer));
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
