import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Player, Sex } from '../../platform/wasm/events';
import { Alert } from '../../ui/Alert';
import { Sheet } from '../../ui/Sheet';
import { change } from './changes';
import { inWesternDigits } from './entry/sections';
import { Select, TextField } from './fields';
import { excusableRounds, withdraw } from './rounds/entries';
import { text } from './text';
import { useAttempt } from './useAttempt';
import type { Section } from './views';

interface Props {
  section: Section;
  player: number;
  known: Player;
  onClose: () => void;
}

function HalfPointByes({ section, player }: Props): JSX.Element | null {
  const [refusal, setRefusal] = useState<string>();
  const rounds = excusableRounds(section, player);
  if (rounds.length === 0) return null;
  const has = (round: number): boolean => section.excused[player]?.includes(round) ?? false;
  const toggle = (round: number): void =>
    setRefusal(change(section, { kind: has(round) ? 'unexcuse' : 'excuse', player, round }));
  return (
    <fieldset>
      <legend>
        <small>{text('excuse')}</small>
      </legend>
      <div class="toggles">
        {rounds.map((round) => (
          <button
            key={round}
            class="button"
            aria-label={text('round.number', { round: round + 1 })}
            aria-pressed={has(round)}
            onClick={() => toggle(round)}
          >
            {round + 1}
          </button>
        ))}
      </div>
      <Alert>{refusal}</Alert>
    </fieldset>
  );
}

function DetailsForm({ section, player, known, onClose }: Props): JSX.Element {
  const [before] = useState(known);
  const [details, setDetails] = useState(before);
  const [refusal, settle] = useAttempt(onClose);
  const others = useId();
  const field = (name: 'name' | 'class' | 'school'): JSX.Element => (
    <TextField
      label={text(`column.${name}`)}
      value={details[name]}
      onChange={(value) => setDetails({ ...details, [name]: value })}
    />
  );
  const number = (name: 'age' | 'rating', digits: number): JSX.Element => {
    const read = (typed: string): number | undefined =>
      Number(inWesternDigits(typed).replace(/\D/g, '').slice(0, digits)) || undefined;
    return (
      <TextField
        numeric
        label={text(`column.${name}`)}
        value={String(details[name] ?? '')}
        onChange={(typed) => setDetails({ ...details, [name]: read(typed) })}
      />
    );
  };
  return (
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
      <div class="side-by-side">
        {number('age', 2)}
        <Select<Sex | undefined>
          label={text('column.sex')}
          value={details.sex}
          options={[
            [undefined, '–'],
            ['female', text('sex.female')],
            ['male', text('sex.male')],
          ]}
          onChange={(sex) => setDetails({ ...details, sex })}
        />
        {number('rating', 4)}
      </div>
      <TextField
        label={text('siblings')}
        list={others}
        value={details.siblings ?? ''}
        onChange={(siblings) => setDetails({ ...details, siblings: siblings || undefined })}
      />
      <datalist id={others}>
        {section.players.map(
          ({ name, siblings }, other) =>
            other !== player && <option key={other} value={siblings ?? name} label={name} />,
        )}
      </datalist>
      <Alert>{refusal}</Alert>
      <button class="button primary" disabled={details === before}>
        {text('save')}
      </button>
    </form>
  );
}

export function PlayerSheet(props: Props): JSX.Element {
  const { section, player, known, onClose } = props;
  const [refusal, settle] = useAttempt(onClose);
  const hasLeft = section.withdrawn.includes(player);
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
      <Alert>{refusal}</Alert>
      <HalfPointByes {...props} />
      <DetailsForm {...props} />
    </Sheet>
  );
}
