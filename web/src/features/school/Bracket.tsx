import type { JSX } from 'preact';
import './bracket.css';
import { PageTitle } from './PageTitle';
import { PlayerName } from './PlayerName';
import { roundText, text } from './text';
import type { Section } from './views';

/** A knock-out at a glance: a column of names for each round, and one for the winner. */
export function Bracket({ section }: { section: Section }): JSX.Element {
  const { bracket, plannedRounds } = section;
  return (
    <>
      <PageTitle title={text('bracket')} />
      <div class="scrolling bracket" tabIndex={0} role="group" aria-label={text('bracket')}>
        {bracket.map((places, round) => (
          <div key={round}>
            <h3>{round < plannedRounds ? roundText(section, round) : text('winner')}</h3>
            <ol>
              {places.map((player, place) => (
                <li key={place}>
                  {player === undefined ? (
                    <small>{round === 0 ? text('bye') : '–'}</small>
                  ) : (
                    <PlayerName section={section} player={player} />
                  )}
                </li>
              ))}
            </ol>
          </div>
        ))}
      </div>
    </>
  );
}
