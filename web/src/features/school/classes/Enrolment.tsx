/** Making a class from a name list, and adding pupils to one. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Class, CreatedClass, NewPupil } from '../../../platform/api/generated';
import { randomKey } from '../../../platform/random';
import { fingerprint } from '../../../platform/storage/fingerprint';
import type { Player } from '../../../platform/wasm/events';
import { Alert } from '../../../ui/Alert';
import { Heading } from '../../../ui/Heading';
import { paths, replaceScreen } from '../../../ui/route';
import { NamesInput } from '../entry/NamesInput';
import { Select, TextField } from '../fields';
import { useSender } from './loading';
import { text } from './text';

const MOST_PUPILS = 200;

/** A request that is sent again makes nothing twice, unless it has been changed meanwhile. */
function useKeyed(): (body: object) => object {
  const [secret] = useState(randomKey);
  return (body) => ({ ...body, key: secret + fingerprint(JSON.stringify(body)) });
}

/** Of a whole school's list, the teacher takes one class. */
function useList(known?: Player[]): { input: JSX.Element; pupils: NewPupil[]; listedClass?: string } {
  const [players, setPlayers] = useState<Player[]>([]);
  const [chosen, choose] = useState('');
  const classes = [...new Set(players.flatMap((player) => player.class || []))];
  const only = classes.length > 1 && classes.includes(chosen) ? chosen : '';
  const options = [['', text('list.all')] as const, ...classes.map((name) => [name, name] as const)];
  const pupils = players.filter((player) => !only || player.class === only).map(({ name, sex }) => ({ name, sex }));
  const input = (
    <>
      <NamesInput known={known} onChange={setPlayers} />
      {classes.length > 1 && <Select label={text('list.class')} value={only} options={options} onChange={choose} />}
      <Alert>{pupils.length + (known?.length ?? 0) > MOST_PUPILS && text('list.tooLong', { most: MOST_PUPILS })}</Alert>
    </>
  );
  return { input, pupils, listedClass: only || (classes.length === 1 ? classes[0] : undefined) };
}

export function NewClass(): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const [{ input, pupils, listedClass }, { send, isBusy, alert }, keyed] = [useList(), useSender(), useKeyed()];
  const name = typed ?? listedClass ?? '';
  const create = async (): Promise<void> => {
    const made = await send<CreatedClass>('POST', 'classes', keyed({ name: name.trim() || text('untitled'), pupils }));
    if (made) replaceScreen(paths.taught(made.value.id, 'pupils'));
  };
  return (
    <div class="tournament">
      <Heading back={paths.school}>{text('new')}</Heading>
      <TextField label={text('name')} value={name} onChange={setTyped} />
      {input}
      {alert}
      <button class="button primary" aria-busy={isBusy} disabled={pupils.length === 0} onClick={() => void create()}>
        {text('create', { count: pupils.length })}
      </button>
      <p class="fine">{text('private')}</p>
    </div>
  );
}

export function AddPupils({ taught }: { taught: Class }): JSX.Element {
  const { input, pupils } = useList(taught.pupils.map(({ name }) => ({ name, class: '', school: '' })));
  const [{ send, isBusy, alert }, keyed, back] = [useSender(), useKeyed(), paths.taught(taught.id, 'pupils')];
  const add = async (): Promise<void> => {
    if (await send('POST', `classes/${taught.id}/pupils`, keyed({ pupils }))) replaceScreen(back);
  };
  return (
    <>
      <Heading back={back}>{text('pupils.add')}</Heading>
      {input}
      {alert}
      <button class="button primary" aria-busy={isBusy} disabled={pupils.length === 0} onClick={() => void add()}>
        {text('pupils.add')}
      </button>
    </>
  );
}
