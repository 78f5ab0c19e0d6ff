import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Player } from '../../platform/wasm/events';
import { Alert } from '../../ui/Alert';
import { Icon } from '../../ui/Icon';
import { Sheet } from '../../ui/Sheet';
import { change } from './changes';
import { NamesInput } from './entry/NamesInput';
import { TextField } from './fields';
import { PageTitle } from './PageTitle';
import { PlayerName } from './PlayerName';
import { withdraw } from './rounds/entries';
import { text } from './text';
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

function PlayerSheet({ section, player, known, onClose }: SheetProps & { player: number; known: Player }): JSX.Element {
  const [details, setDetails] = useState(known);
  const [refusal, settle] = useAttempt(onClose);
  const hasLeft = section.withdrawn.includes(player);
  const field = (name: 'name' | 'class' | 'school'): JSX.Element => (
    <TextField
      label={text(`column.${name}`)}
      value={details[name]}
      onChange={(value) => setDetails({ ...details, [name]: value })}
    />
  );
  return (
    <Sheet title={known.name} onClose={onClose}>
      <button
        class="button"
        onClick={() => settle(hasLeft ? change(section, { kind: 'return', player }) : withdraw(section, player))}
      >
        {text(hasLeft ? 'return' : 'withdraw')}
      </button>
      {section.rounds.length > 0 && (
        <small>{text(section.format.kind === 'swiss' ? 'withdraw.swiss' : 'withdraw.forfeits')}</small>
      )}
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          settle(change(section, { kind: 'edit', player, details }));
        }}
      >
        {field('name')}
        <div class="side-by-side">
          {field('class')}
          {field('school')}
        </div>
        <Alert>{refusal}</Alert>
        <button class="button primary" disabled={details === known}>
          {text('save')}
        </button>
      </form>
    </Sheet>
  );
}

export function Players({ section }: { section: Section }): JSX.Element {
  const [open, setOpen] = useState<number | 'add'>();
  const close = (): void => setOpen(undefined);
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
