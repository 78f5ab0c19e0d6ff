import type { JSX } from 'preact';
import { detailsText, joined, text } from './text';
import { nameOf, type Section } from './views';

/** A name, above what tells two of the same name apart. */
export function PlayerName({ section, player }: { section: Section; player: number }): JSX.Element {
  const details = joined(detailsText(section.players[player]), section.withdrawn.includes(player) && text('withdrawn'));
  return (
    <span class="player-name">
      <bdi>{nameOf(section, player)}</bdi> {details && <small>{details}</small>}
    </span>
  );
}
