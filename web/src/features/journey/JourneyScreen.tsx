import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Creature } from '../../chess/opponents/Creature';
import { opponentName } from '../../chess/opponents/creatures';
import { StarCount, Stars } from '../../chess/opponents/Stars';
import { OPPONENTS_A_PLACE, places } from '../../data/journey/places';
import { results, starsIn, totalStars } from '../../data/journey/results';
import { nextRung } from '../../data/journey/suggestion';
import { levelPoints, viewRung } from '../../platform/rules';
import { BackLink } from '../../ui/Heading';
import { t } from '../../ui/i18n';
import { Icon } from '../../ui/Icon';
import { paths } from '../../ui/route';
import { visit } from '../../ui/visits';
import './journey.css';
import { OpponentSheet } from './OpponentSheet';
import { text } from './text';

const maps = import.meta.glob<string>('./map/*.svg', { query: '?no-inline', import: 'default', eager: true });

interface StopProps {
  rung: number;
  stars: number;
  isNext: boolean;
  onOpen: () => void;
}

function Stop({ rung, stars, isNext, onOpen }: StopProps): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    // Back has its own place to return to.
    if (isNext && visit.peek().scroll === 0) button.current?.scrollIntoView({ block: 'center' });
  }, [isNext]);
  const { level } = viewRung(rung);
  return (
    <li>
      <button ref={button} aria-current={isNext ? 'step' : undefined} onClick={onOpen}>
        <Creature rung={rung} size={64} />
        <span class="plate">
          <strong>{opponentName(rung)}</strong>
          <Stars count={stars} />
        </span>
        <span class="flags">
          {isNext && <span class="next">{text('next')}</span>}
          {level && <span>{`${t(`level.${level}`)} ${t('result.earned', { points: levelPoints(level) })}`}</span>}
        </span>
      </button>
    </li>
  );
}

/** The map of the river, from the sea at the bottom to the source at the top. */
export function JourneyScreen(): JSX.Element {
  const [opened, open] = useState<number>();
  const [stars, next] = [starsIn(results.value), nextRung(results.value)];
  const rungsAt = (place: number): number[] =>
    Array.from({ length: OPPONENTS_A_PLACE }, (_, stop) => place * OPPONENTS_A_PLACE + stop + 1);
  return (
    <div class="journey">
      <header>
        <BackLink to={paths.start} />
        <h1 class="grow">{text('title')}</h1>
        <a class="button" href={paths.awards}>
          <span class="unseen">{text('awards')}</span>
          <StarCount count={totalStars(results.value)} />
          <Icon name="next" />
        </a>
      </header>
      <div class="river">
        {places.map((place, index) => (
          <section key={place}>
            <img src={maps[`./map/${place}.svg`]} alt="" width={360} height={400} />
            <h2>{t(`place.${place}`)}</h2>
            <ol>
              {rungsAt(index).map((rung) => (
                <Stop
                  key={rung}
                  rung={rung}
                  stars={stars[rung - 1] ?? 0}
                  isNext={rung === next}
                  onOpen={() => open(rung)}
                />
              ))}
            </ol>
          </section>
        ))}
      </div>
      {opened && <OpponentSheet rung={opened} onClose={() => open(undefined)} />}
    </div>
  );
}
