/** A class's list, and what the teacher can do for one pupil. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Class, Pupil } from '../../../platform/api/generated';
import { Icon } from '../../../ui/Icon';
import { codeText } from '../../../ui/invite/code';
import { Question } from '../../../ui/Question';
import { paths } from '../../../ui/route';
import { RowButton } from '../../../ui/RowButton';
import { RowLink } from '../../../ui/RowLink';
import { Sheet } from '../../../ui/Sheet';
import { Select, TextField } from '../fields';
import { Name } from '../PlayerName';
import { Pictures } from '../pupil/Pictures';
import { useClasses, useSender } from './loading';
import { text } from './text';

function PupilSheet({ taught, pupil, close }: { taught: Class; pupil: Pupil; close: () => void }): JSX.Element {
  const [step, setStep] = useState<'edit' | 'reset' | 'remove'>();
  const [change, setChange] = useState({ name: pupil.name, class: taught.id });
  const [{ send, alert }, classes, path] = [useSender(), useClasses(), `classes/${taught.id}/pupils/${pupil.id}`];
  const back = (): void => setStep(undefined);
  if (step === 'reset') {
    const reset = (): unknown => send('POST', `${path}/code`);
    return (
      <Question
        title={text('pupil.reset')}
        text={text('pupil.reset.about')}
        answers={[[text('pupil.reset.yes'), reset]]}
        close={back}
      />
    );
  }
  if (step === 'remove') {
    return (
      <Question
        title={text('pupil.remove.title', { name: pupil.name })}
        text={text('leave.about')}
        answers={[
          [text('leave.keep'), () => send('DELETE', path)],
          [text('leave.delete'), () => send('DELETE', `${path}?delete_accounts=true`)],
        ]}
        close={back}
      />
    );
  }
  return (
    <Sheet title={<bdi>{pupil.name}</bdi>} onClose={close}>
      {step === 'edit' ? (
        <>
          <TextField
            label={text('pupil.name')}
            value={change.name}
            onChange={(name) => setChange({ ...change, name })}
          />
          <Select
            label={text('pupil.class')}
            value={change.class}
            options={classes.map(({ id, name }) => [id, name] as const)}
            onChange={(id) => setChange({ ...change, class: id })}
          />
          <button class="button primary" onClick={() => void send('PUT', path, change).then((done) => done && close())}>
            {text('save')}
          </button>
        </>
      ) : (
        <>
          <Pictures code={pupil.pictures} size={52} />
          {pupil.locked && <p class="warning">{text('pupil.locked.about')}</p>}
          <small>{text('pupil.publicName', { name: pupil.public_name })}</small>
          <div class="card rows">
            <RowLink href={paths.taught(taught.id, `cards/${pupil.id}`)} icon="printer" label={text('pupil.card')} />
            <RowButton icon="key" label={text('pupil.reset')} onClick={() => setStep('reset')} />
            <RowButton icon="pencil" label={text('pupil.edit')} onClick={() => setStep('edit')} />
            <RowButton icon="bin" label={text('pupil.remove')} onClick={() => setStep('remove')} />
          </div>
        </>
      )}
      {alert}
    </Sheet>
  );
}

/** It shows no picture code until a pupil is chosen, since the screen may be on a projector. */
export function Pupils({ taught }: { taught: Class }): JSX.Element {
  const [chosen, choose] = useState<string>();
  const { id, code, pupils } = taught;
  const pupil = pupils.find((one) => one.id === chosen);
  return (
    <>
      <div class="card rows">
        <RowLink href={paths.taught(id, 'code')} icon="devices" label={text('code.show', { code: codeText(code) })} />
        <RowLink href={paths.taught(id, 'cards')} icon="printer" label={text('cards')} />
        <RowLink href={paths.taught(id, 'add')} icon="plus" label={text('pupils.add')} />
      </div>
      <ol class="class-list">
        {pupils.map((one, place) => (
          <li key={one.id}>
            <button class="row card" onClick={() => choose(one.id)}>
              <small>{place + 1}</small>
              <span class="grow">
                <Name>{one.name}</Name>
                {one.locked && <small class="stuck">{text('pupil.locked')}</small>}
              </span>
              <Icon name="dots" />
            </button>
          </li>
        ))}
      </ol>
      {pupil && <PupilSheet key={pupil.id} taught={taught} pupil={pupil} close={() => choose(undefined)} />}
    </>
  );
}
