import type { JSX } from 'preact';
import { disagreements } from '../live/results';
import { disagreementText, text } from '../text';
import type { Section } from '../views';
import { takeRealResults } from './advance';

/** The entries of any round that are not what happened on the pupils' devices. */
export function Disagreements({ section }: { section: Section }): JSX.Element | null {
  const games = disagreements(section);
  return games.length === 0 ? null : (
    <div class="warning stack unprinted" role="alert">
      <strong>{text('real.differs', { count: games.length })}</strong>
      {games.map(({ game, live, real }) => (
        <p key={live.id}>{disagreementText(section, game, real)}</p>
      ))}
      <button class="button" onClick={() => takeRealResults(section)}>
        {text('real.take')}
      </button>
    </div>
  );
}
