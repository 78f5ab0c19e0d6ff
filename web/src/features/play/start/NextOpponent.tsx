import type { JSX } from 'preact';
import { variantName } from '../../../chess/notation/words';
import { Creature, Scene } from '../../../chess/opponents/Creature';
import { opponentName } from '../../../chess/opponents/creatures';
import { StarCount } from '../../../chess/opponents/Stars';
import { beginRung } from '../../../chess/options/newGame';
import { choices, choose } from '../../../data/choices';
import { placeOf } from '../../../data/journey/places';
import { results, totalStars } from '../../../data/journey/results';
import { nextRung } from '../../../data/journey/suggestion';
import { sianRung } from '../../../platform/rules';
import { t } from '../../../ui/i18n';
import { Icon } from '../../../ui/Icon';
import { paths } from '../../../ui/route';

function optionsText(): string {
  const { family, side, computerClock, computerMinutes, computerIncrement } = choices.value;
  const clock = computerClock ? [`${computerMinutes}+${computerIncrement}`] : [];
  return [variantName(choices.value[family]), t(side === 'random' ? 'start.random' : `color.${side}`), ...clock].join(
    ' · ',
  );
}

interface Props {
  /** Whether nothing on the screen is more pressing. */
  isFirst: boolean;
  onOptions: () => void;
}

/** Where the player is on the river, which leads to the map, and the one tap that starts the next game. */
export function NextOpponent({ isFirst, onOptions }: Props): JSX.Element {
  const rung = nextRung(results.value);
  const play = (): void => {
    // From now on the options open on the next opponent too.
    choose({ opponent: 'computer', level: 'practice', rung: 0 });
    location.assign(beginRung(rung));
  };
  return (
    <section class="card next-opponent">
      <a class="bank" href={paths.journey}>
        <Scene rung={rung} />
        <Creature rung={rung} size={80} />
        <span class="whereabouts">
          <strong>{t(`place.${placeOf(rung)}`)}</strong>
          <span class="to-map">
            {t('home.map', { rung, all: sianRung() })}
            <StarCount count={totalStars(results.value)} />
            <Icon name="next" />
          </span>
        </span>
      </a>
      <button class={`button ${isFirst ? 'primary' : ''}`} onClick={play}>
        {t('journey.play', { name: opponentName(rung) })}
      </button>
      <button class="options" onClick={onOptions}>
        <Icon name="sliders" />
        <span class="unseen">{t('home.options')}: </span>
        {optionsText()}
      </button>
    </section>
  );
}
