import type { JSX } from 'preact';
import { GoalRing } from '../../../chess/awards/GoalRing';
import { GOAL } from '../../../data/journey/goal';
import { doneToday, streak } from '../../../data/journey/today';
import { t } from '../../../ui/i18n';
import { Icon } from '../../../ui/Icon';
import { paths } from '../../../ui/route';

function goalNote(done: number, days: number): string {
  if (done > 0 && done < GOAL) return t('count.progress', { number: done, limit: GOAL });
  return days > 0 ? t('goal.streak', { days }) : t('goal.about');
}

/** Today's puzzle and the day's goal. */
export function Today(): JSX.Element {
  const done = doneToday.value;
  return (
    <>
      <a class="card row" href={paths.puzzle('daily')}>
        <Icon name="bulb" />
        <strong class="grow">{t('home.puzzle')}</strong>
      </a>
      <a class="card row" href={paths.awards}>
        <GoalRing done={done} size={32} />
        <span class="grow">
          <strong>{t(done >= GOAL ? 'goal.met' : 'goal.title')}</strong>
          <small>{goalNote(done, streak.value.days)}</small>
        </span>
      </a>
    </>
  );
}
