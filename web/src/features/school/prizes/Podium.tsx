import type { JSX } from 'preact';
import { Name } from '../PlayerName';
import { text } from '../text';
import type { Winner } from './prizes';

function WinnerName({ winner: { name, details } }: { winner: Winner }): JSX.Element {
  return (
    <p class="grow">
      <Name>{name}</Name>
      <small>{details}</small>
    </p>
  );
}

export function WinnerList({ winners }: { winners: Winner[] }): JSX.Element | null {
  return winners.length === 0 ? null : (
    <ol class="rows card winners">
      {winners.map((winner, at) => (
        <li key={at}>
          <b>{winner.place}</b>
          <WinnerName winner={winner} />
        </li>
      ))}
    </ol>
  );
}

/** The first three places as steps, and any others beneath. */
export function Podium({ winners }: { winners: Winner[] }): JSX.Element {
  return (
    <>
      <ol class="podium">
        {[1, 2, 3].map((step) => (
          <li key={step}>
            {winners.map((winner, at) => winner.place === step && <WinnerName key={at} winner={winner} />)}
            <b role="img" aria-label={text('place', { place: step })}>
              {step}
            </b>
          </li>
        ))}
      </ol>
      <WinnerList winners={winners.filter(({ place }) => place > 3)} />
    </>
  );
}
