import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Player } from '../../platform/wasm/events';
import { Alert } from '../../ui/Alert';
import { Icon } from '../../ui/Icon';
import { Sheet } from '../../ui/Sheet';
import { change } from './changes';
import { NamesInput } from './entry/NamesInput';
import { PageTitle } from './PageTitle';
import { PlayerName } from './PlayerName';
import { PlayerSheet } from './PlayerSheet';
import { joined, text } from './text';
import { useAttempt } from './useAttempt';
import type { Section } from './views';

interface SheetProps {
  section: Section;
  onClose: () => void;
}

function AddSheet({ section, onClose }: SheetProps): JSX.Element {
  const [players, setPlayers] = useState<Player[]>([]);
  const [refusal, settle] = useAttempt(onClose);
  return (
    <Sheet title={text('players.add')} onClose={onClose}>
      <NamesInput known={section.players} onChange={setPlayers} />
      {section.rounds.length > 0 && <small>{text(`late.${section.format.kind}`)}</small>}
      <Alert>{refusal}</Alert>
      <button
        class="button primary"
        disabled={players.length === 0}
        onClick={() => settle(change(section, { kind: 'enter', players }))}
      >
        {text('players.add')}
      </button>
    </Sheet>
  );
}

export function Players({ section }: { section: Section }): JSX.Element {
  const [open, setOpen] = useState<number | 'add'>();
  const close = (): void => setOpen(undefined);
  const excusedText = (player: number): string[] =>
    (section.excused[player] ?? []).map((round) => `${text('round.number', { round: round + 1 })}: ½`);
  const known = typeof open === 'number' && section.players[open];
  return (
    <>
      <PageTitle title={text('players', { count: section.players.length - section.withdrawn.length })} />
      <button class="button" onClick={() => setOpen('add')}>
        <Icon name="plus" />
        {text('players.add')}
      </button>
      <ol class="rows card entrants">
        {section.players.map((_, player) => (
          <li key={player}>
            <button class="row" onClick={() => setOpen(player)}>
              <small>{player + 1}</small>
              <PlayerName section={section} player={player} />
              <small>{joined(section.players[player]?.rating?.toString(), ...excusedText(player))}</small>
              <Icon name="pencil" />
            </button>
          </li>
        ))}
      </ol>
      {open === 'add' && <AddSheet section={section} onClose={close} />}
      {known && <PlayerSheet section={section} player={open} known={known} onClose={close} />}
    </>
  );
}
