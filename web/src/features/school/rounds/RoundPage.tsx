import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Pairing } from '../../../platform/wasm/events';
import { Icon, IconButton } from '../../../ui/Icon';
import { paths, replaceAddress } from '../../../ui/route';
import { LivePanel } from '../live/LivePanel';
import { PageTitle } from '../PageTitle';
import { PlayerName } from '../PlayerName';
import { joined, roundText, text } from '../text';
import { byesOf, gamesOf, type PlacedGame, type Section } from '../views';
import { unpairedPlayers } from './byHand';
import { Disagreements } from './Disagreements';
import { Games } from './Games';
import { GameSheet } from './GameSheet';
import { NextRound } from './NextRound';
import { PairSheet } from './PairSheet';
import './rounds.css';

export function RoundPage({ section, wanted }: { section: Section; wanted: number }): JSX.Element {
  const [opened, setOpened] = useState<PlacedGame>();
  const [pairing, setPairing] = useState<Pairing>();
  const last = section.rounds.length - 1;
  if (last < 0) {
    const rounds = text('rounds.count', { count: section.plannedRounds });
    return (
      <>
        <p class="fine">
          {joined(text('players', { count: section.standings.length }), text(`format.${section.format.kind}`), rounds)}
        </p>
        <NextRound section={section} />
      </>
    );
  }

  const round = section.rounds[wanted] ? wanted : last;
  const games = gamesOf(section, round);
  const game = games.find(
    ({ white, black, game }) => opened?.white === white && opened.black === black && opened.game === game,
  );
  const show = (other: number): void =>
    replaceAddress(paths.tournament(section.saved.id, section.index, other === last ? 'round' : `round/${other + 1}`));
  const idle = [
    ...byesOf(section, round).map((player) => [player, text('bye')] as const),
    ...(round === last ? unpairedPlayers(section) : []).map((player) => [player, text('unpaired')] as const),
  ];
  const correction = section.format.kind === 'knock-out' ? 'earlier.knock-out' : 'earlier';
  return (
    <>
      <PageTitle title={roundText(section, round)}>
        <IconButton
          icon="previous"
          label={text('round.previous')}
          disabled={round === 0}
          onClick={() => show(round - 1)}
        />
        <IconButton icon="next" label={text('round.next')} disabled={round === last} onClick={() => show(round + 1)} />
      </PageTitle>
      <small class={`unprinted ${round < last ? 'warning' : ''}`}>
        {text(round < last ? correction : 'round.hint')}
      </small>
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
      {round === last && <NextRound section={section} />}
      {game && <GameSheet section={section} game={game} onRepair={setPairing} onClose={() => setOpened(undefined)} />}
      {pairing && <PairSheet section={section} initial={pairing} onClose={() => setPairing(undefined)} />}
    </>
  );
}
