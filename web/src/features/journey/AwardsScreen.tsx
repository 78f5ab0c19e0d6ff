import type { JSX } from 'preact';
import { GoalRing } from '../../chess/awards/GoalRing';
import { Medal } from '../../chess/awards/Medal';
import { text as awardText } from '../../chess/awards/text';
import { games } from '../../data/games/store';
import { badgesIn } from '../../data/journey/badges';
import { dayBefore, GOAL } from '../../data/journey/goal';
import { doneToday, goals, streak, today } from '../../data/journey/today';
import { progress } from '../../data/progress';
import { Heading } from '../../ui/Heading';
import { t } from '../../ui/i18n';
import { paths } from '../../ui/route';
import './awards.css';
import { Prizes } from './Prizes';
import { text } from './text';

function Week(): JSX.Element {
  // Not every browser knows the Khmer names.
  const names = text('weekdays').split(' ');
  return (
    <ol class="week">
      {[6, 5, 4, 3, 2, 1, 0].map((ago) => {
        const day = dayBefore(today.value, ago);
        const done = goals.value.get(day) ?? 0;
        return (
          <li key={day} aria-current={ago === 0 ? 'date' : undefined}>
            <GoalRing done={done} size={34} />
            {names[new Date(day).getUTCDay()]}
            {done >= GOAL && <span class="unseen">{t('goal.met')}</span>}
          </li>
        );
      })}
    </ol>
  );
}

function Goal(): JSX.Element {
  const [{ days }, isMet] = [streak.value, doneToday.value >= GOAL];
  return (
    <section class="card goal">
      <h2>
        {t(isMet ? 'goal.met' : 'goal.title')}
        {days > 0 && <span class="points">{t('goal.streak', { days })}</span>}
      </h2>
      <Week />
      <small>{text('goal.rule')}</small>
      {!isMet && (
        <div class="buttons">
          <a class="button" href={paths.lessons}>
            {text('goal.lesson')}
          </a>
          <a class="button" href={paths.puzzles}>
            {text('goal.puzzles')}
          </a>
          <a class="button" href={paths.journey}>
            {text('goal.game')}
          </a>
        </div>
      )}
    </section>
  );
}

function Badges(): JSX.Element {
  const badges = badgesIn([...games.value.values()], progress.value);
  const earned = badges.filter(({ isEarned }) => isEarned);
  return (
    <section class="group">
      <h2>{text('badges', { earned: earned.length, all: badges.length })}</h2>
      <ul class="badges">
        {[...earned, ...badges.filter(({ isEarned }) => !isEarned)].map(({ name, done, needed, isEarned }) => (
          <li key={name} class={isEarned ? 'card earned' : 'card'}>
            <Medal name={name} size={56} />
            <strong>{awardText(`badge.${name}`)}</strong>
            <small>{awardText(`badge.${name}.about`)}</small>
            {isEarned && <span class="unseen">{text('earned')}</span>}
            {!isEarned && done > 0 && <small>{t('count.progress', { number: done, limit: needed })}</small>}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** The day's goal, what stars have unlocked, and the badges. */
export function AwardsScreen(): JSX.Element {
  return (
    <>
      <Heading back={paths.start}>{text('awards')}</Heading>
      <Goal />
      <Prizes />
      <Badges />
    </>
  );
}
