import type { JSX } from 'preact';
import { MOST_STARS } from '../../data/journey/rungs';
import { t } from '../../ui/i18n';
import { Icon } from '../../ui/Icon';
import './opponents.css';

/** Three stars, of which `count` are lit. */
export function Stars({ count }: { count: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={t('journey.stars', { stars: count })}>
      {Array.from({ length: MOST_STARS }, (_, index) => (
        <span key={index} class={index < count ? 'lit' : ''}>
          <Icon name="star" />
        </span>
      ))}
    </span>
  );
}

/** A number of stars. */
export function StarCount({ count }: { count: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={t('journey.stars', { stars: count })}>
      <span class="lit">
        <Icon name="star" />
      </span>
      {count}
    </span>
  );
}
