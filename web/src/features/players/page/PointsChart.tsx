import type { JSX } from 'preact';
import type { Profile } from '../../../platform/api/generated';
import { dateText } from '../../../ui/i18n/date';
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

export function PointsChart({ profile }: { profile: Profile }): JSX.Element {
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
