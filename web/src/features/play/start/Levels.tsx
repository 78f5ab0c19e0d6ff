import type { JSX } from 'preact';
import { Creature } from '../../../chess/opponents/Creature';
import { opponentName } from '../../../chess/opponents/creatures';
import { beginRung } from '../../../chess/options/newGame';
import { results } from '../../../data/journey/results';
import { levelRung } from '../../../data/journey/rungs';
import { evenRung, ratingFrom } from '../../../data/journey/rating';
import { nextRung } from '../../../data/journey/suggestion';
import { levelPoints, levels } from '../../../platform/rules';
import { t } from '../../../ui/i18n';
import { Icon } from '../../../ui/Icon';

/** The three opponents whose defeat earns points. A tap starts the game. */
export function Levels(): JSX.Element {
  return (
    <div class="card levels" role="group" aria-label={t('start.level')}>
      {levels.map((level) => (
        <button key={level} onClick={() => location.assign(beginRung(levelRung(level)))}>
          <Creature rung={levelRung(level)} size={32} />
          <span>
            <strong>{t(`level.${level}`)}</strong>
            <small>{t('common.points', { points: levelPoints(level) })}</small>
          </span>
        </button>
      ))}
    </div>
  );
}

/** A game against whoever is rated nearest to the player, unless that is the journey's next opponent anyway. */
export function EvenGame(): JSX.Element | null {
  const rating = ratingFrom(results.value);
  if (rating === undefined) return null;
  const rung = evenRung(rating);
  if (rung === nextRung(results.value)) return null;
  return (
    <button class="card row" onClick={() => location.assign(beginRung(rung))}>
      <Creature rung={rung} size={36} />
      <span class="grow">
        <strong>{t('journey.even', { name: opponentName(rung) })}</strong>
        <small>{t('journey.rating', { rating })}</small>
      </span>
      <Icon name="next" />
    </button>
  );
}
