import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { noteExpired } from '../../../data/account';
import { recordedCount } from '../../../data/wins';
import type { Profile } from '../../../platform/api/generated';
import { levels } from '../../../platform/rules';
import { failureText } from '../../../ui/failure';
import { t } from '../../../ui/i18n';
import { dateText } from '../../../ui/i18n/date';
import { useAnswer } from '../../../ui/useAnswer';
import { text } from '../text';

const WEEK = 7 * 24 * 3600;
const MOST_WEEKS = 12;

/** The running total at the end of each recent week, those without a win included. */
function totalsByWeek({ weeks }: Profile): { start: number; total: number }[] {
  const first = weeks[0]?.start ?? Infinity;
  const elapsed = Math.max(0, Math.floor((Date.now() / 1000 - first) / WEEK));
  const starts = Array.from({ length: MOST_WEEKS }, (_, index) => first + (elapsed - MOST_WEEKS + 1 + index) * WEEK);
  return starts.map((start) => ({
    start,
    total: weeks.reduce((sum, week) => sum + (week.start <= start ? week.points : 0), 0),
  }));
}

/** Midday, so that the date is that Monday's wherever the device is. */
function monday(start: number): string {
  return dateText((start + 19 * 3600) * 1000);
}

function Chart({ profile }: { profile: Profile }): JSX.Element {
  const totals = totalsByWeek(profile);
  const ends = [totals[0], totals.at(-1)].map((week) => week && <small key={week.start}>{monday(week.start)}</small>);
  return (
    <section>
      <h2>{text('profile.overTime')}</h2>
      <ol class="chart">
        {totals.map(({ start, total }) => {
          const words = text('profile.week', { date: monday(start), points: total });
          return (
            <li key={start} title={words} style={{ height: `${(100 * total) / profile.points}%` }}>
              <span class="unseen">{words}</span>
            </li>
          );
        })}
      </ol>
      <div class="caption" aria-hidden="true">
        {ends}
      </div>
    </section>
  );
}

export function ProfileCard(): JSX.Element {
  const answer = useAnswer<Profile>('account', recordedCount.value);
  const isExpired = answer?.ok === false && answer.status === 401;
  useEffect(() => (isExpired ? noteExpired() : undefined), [isExpired]);
  if (!answer?.ok) return <p class="fine">{answer ? failureText(answer) : t('server.loading')}</p>;

  const profile = answer.value;
  return (
    <div class="card profile">
      <p class="sum">{t('common.points', { points: profile.points })}</p>
      <section>
        <h2>{text('profile.winsByLevel')}</h2>
        <dl class="score">
          {levels.map((level) => (
            <div key={level}>
              <dt>{t(`level.${level}`)}</dt>
              <dd>{profile.wins[level]}</dd>
            </div>
          ))}
        </dl>
      </section>
      {profile.points > 0 && <Chart profile={profile} />}
    </div>
  );
}
