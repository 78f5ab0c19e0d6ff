import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { IconButton } from '../../ui/Icon';
import './bracket.css';
import { PageTitle } from './PageTitle';
import { PlayerName } from './PlayerName';
import { roundText, text } from './text';
import { nameOf, type Section } from './views';

/** A knock-out at a glance: a column of names for each round, and one for the winner. */
export function Bracket({ section }: { section: Section }): JSX.Element {
  const { bracket, plannedRounds } = section;
  const [chosen, setChosen] = useState(section.rounds.length - 1);
  const first = Math.max(0, Math.min(chosen, plannedRounds - 1));
  const third = section.hasThirdPlaceBoard ? section.rounds.at(-1)?.at(-1)?.pairing : undefined;
  return (
    <>
      <PageTitle title={text('bracket')}>
        <div class="bracket-turn">
          <IconButton
            icon="previous"
            label={text('round.previous')}
            disabled={first === 0}
            onClick={() => setChosen(first - 1)}
          />
          <IconButton
            icon="next"
            label={text('round.next')}
            disabled={first >= plannedRounds - 1}
            onClick={() => setChosen(first + 1)}
          />
        </div>
      </PageTitle>
      <div
        class={`scrolling bracket ${plannedRounds > 3 ? 'large' : ''}`}
        tabIndex={0}
        role="group"
        aria-label={text('bracket')}
      >
        {bracket.map((places, round) => (
          <div key={round} class={round === first || round === first + 1 ? undefined : 'aside'}>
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
      {third?.black !== undefined && (
        <p>
          {text('thirdPlace')}: {nameOf(section, third.white)} – {nameOf(section, third.black)}
        </p>
      )}
    </>
  );
}
