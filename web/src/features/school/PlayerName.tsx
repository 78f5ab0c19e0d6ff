import type { JSX } from 'preact';
import { distinctionText, joined, text } from './text';
import { nameOf, type Section } from './views';

/** It wraps between its words where it can. Left alone, a browser breaks Thai and Khmer names in the middle. */
export function Name({ children }: { children: string }): JSX.Element {
  return (
    <bdi class="whole-words">
      {children.split(' ').flatMap((word, at) => [at > 0 && ' ', <span key={at}>{word}</span>])}
    </bdi>
  );
}

/** A name, with what tells two of the same name apart. */
export function PlayerName({ section, player }: { section: Section; player: number }): JSX.Element {
  const details = joined(distinctionText(section, player), section.withdrawn.includes(player) && text('withdrawn'));
  return (
    <span class="player-name">
      <Name>{nameOf(section, player)}</Name> {details && <small>{details}</small>}
    </span>
  );
}
