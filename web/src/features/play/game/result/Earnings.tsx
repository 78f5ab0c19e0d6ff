import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { GoalRing } from '../../../../chess/awards/GoalRing';
import { Medal } from '../../../../chess/awards/Medal';
import { Sample } from '../../../../chess/awards/Sample';
import { text as awardText } from '../../../../chess/awards/text';
import type { SavedGame } from '../../../../data/games/saved';
import { games } from '../../../../data/games/store';
import { earnedBy } from '../../../../data/journey/earned';
import { GOAL } from '../../../../data/journey/goal';
import { progress } from '../../../../data/progress';
import { t } from '../../../../ui/i18n';
import { Icon } from '../../../../ui/Icon';
import { paths } from '../../../../ui/route';
import { text } from './text';

/** The prizes, badges and goal that a game has brought, on one line that leads to them all. */
export function Earnings({ game }: { game: SavedGame }): JSX.Element | null {
  const [{ prizes, badges, streak }] = useState(() => earnedBy(game, [...games.peek().values()], progress.peek()));
  const names = [
    ...prizes.map((prize) => text('board' in prize ? 'newBoard' : 'newPieces')),
    ...badges.map((badge) => awardText(`badge.${badge}`)),
    ...(streak ? [streak > 1 ? t('goal.streak', { days: streak }) : t('goal.met')] : []),
  ];
  return names.length === 0 ? null : (
    <a class="card row resume earnings" href={paths.awards}>
      <span class="pictures">
        {prizes.map((prize) => (
          <Sample key={prize.stars} {...prize} size={30} />
        ))}
        {badges.map((badge) => (
          <Medal key={badge} name={badge} size={36} />
        ))}
        {streak !== undefined && <GoalRing done={GOAL} size={32} />}
      </span>
      <strong class="grow">{names.join(' · ')}</strong>
      <Icon name="next" />
    </a>
  );
}
