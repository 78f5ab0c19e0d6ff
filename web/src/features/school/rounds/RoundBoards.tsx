import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Pairing } from '../../../platform/wasm/events';
import { Icon } from '../../../ui/Icon';
import { LivePanel } from '../live/LivePanel';
import { PlayerName } from '../PlayerName';
import { restingIn, text } from '../text';
import { excusedIn, gamesOf, type PlacedGame, type Section } from '../views';
import { unpairedPlayers } from './byHand';
import { Disagreements } from './Disagreements';
import { Games } from './Games';
import { GameSheet } from './GameSheet';
import { PairSheet } from './PairSheet';
import './rounds.css';

/** One round of one section: its games, those who have none, and what can be done with them. */
export function RoundBoards({ section, round }: { section: Section; round: number }): JSX.Element {
  const [opened, setOpened] = useState<PlacedGame>();
  const [pairing, setPairing] = useState<Pairing>();
  const last = section.rounds.length - 1;
  const games = gamesOf(section, round);
  const game = games.find(
    ({ white, black, game }) => opened?.white === white && opened.black === black && opened.game === game,
  );
  const excused = excusedIn(section, round);
  const unpaired = round === last ? unpairedPlayers(section).filter((player) => !excused.includes(player)) : [];
  const idle = [...restingIn(section, round), ...unpaired.map((player) => [player, text('unpaired')] as const)];
  return (
    <>
      <Games section={section} games={games} onOpen={setOpened} />
      {idle.length > 0 && (
        <ul class="rows card idle">
          {idle.map(([player, why]) => (
            <li key={player}>
              <button class="row" disabled={round < last} onClick={() => setPairing({ white: player })}>
                <PlayerName section={section} player={player} />
                <small>{why}</small>
                {round === last && <Icon name="pencil" />}
              </button>
            </li>
          ))}
        </ul>
      )}
      {round === last && <LivePanel section={section} games={games} />}
      <Disagreements section={section} />
      {game && <GameSheet section={section} game={game} onRepair={setPairing} onClose={() => setOpened(undefined)} />}
      {pairing && <PairSheet section={section} initial={pairing} onClose={() => setPairing(undefined)} />}
    </>
  );
}
