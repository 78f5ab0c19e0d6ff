/** What is seldom done to a class: its name, its code, its teachers and its end. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { accountOf } from '../../../data/account';
import type { Class } from '../../../platform/api/generated';
import { Heading } from '../../../ui/Heading';
import { IconButton } from '../../../ui/Icon';
import { Question } from '../../../ui/Question';
import { paths, replaceScreen } from '../../../ui/route';
import { RowButton } from '../../../ui/RowButton';
import { TextField } from '../fields';
import { useSender } from './loading';
import { text } from './text';

function Teachers({ taught: { id, teachers } }: { taught: Class }): JSX.Element {
  const [name, setName] = useState('');
  const { send, alert } = useSender(text('teachers.missing'));
  const change = async (method: string, whom: string): Promise<void> => {
    if (!(await send(method, `classes/${id}/teachers/${encodeURIComponent(whom)}`))) return;
    setName('');
    if (method === 'DELETE' && whom === accountOf().peek().name) replaceScreen(paths.school);
  };
  return (
    <section class="group">
      <h2>{text('teachers')}</h2>
      <ul class="card rows">
        {teachers.map((teacher) => (
          <li key={teacher} class="row">
            <bdi class="grow">{teacher}</bdi>
            {teachers.length > 1 && (
              <IconButton
                icon="bin"
                label={text('teachers.remove', { name: teacher })}
                onClick={() => void change('DELETE', teacher)}
              />
            )}
          </li>
        ))}
      </ul>
      <div class="with-button">
        <TextField label={text('teachers.name')} value={name} onChange={setName} />
        <button class="button" disabled={!name.trim()} onClick={() => void change('PUT', name.trim())}>
          {text('teachers.add')}
        </button>
      </div>
      {alert}
    </section>
  );
}

export function ClassMenu({ taught }: { taught: Class }): JSX.Element {
  const [name, setName] = useState(taught.name);
  const [asked, ask] = useState<'code' | 'delete'>();
  const [{ send, alert }, path] = [useSender(), `classes/${taught.id}`];
  const remove = async (query: string): Promise<void> => {
    if (await send('DELETE', path + query)) replaceScreen(paths.school);
  };
  const close = (): void => ask(undefined);
  return (
    <>
      <Heading back={paths.taught(taught.id)}>{text('settings')}</Heading>
      <div class="with-button">
        <TextField label={text('name')} value={name} onChange={setName} />
        <button class="button" disabled={name.trim() === taught.name} onClick={() => void send('PUT', path, { name })}>
          {text('save')}
        </button>
      </div>
      <Teachers taught={taught} />
      <div class="card rows">
        <RowButton icon="key" label={text('code.renew')} onClick={() => ask('code')} />
        <RowButton icon="bin" label={text('delete')} onClick={() => ask('delete')} />
      </div>
      {alert}
      {asked === 'code' && (
        <Question
          title={text('code.renew')}
          text={text('code.renew.about')}
          answers={[
            [
              text('pupil.reset.yes'),
              () => send('POST', `${path}/code`).then((done) => done && replaceScreen(paths.taught(taught.id, 'code'))),
            ],
          ]}
          close={close}
        />
      )}
      {asked === 'delete' && (
        <Question
          title={text('delete')}
          text={`${text('delete.about')} ${text('leave.about')}`}
          answers={[
            [text('leave.keep'), () => remove('')],
            [text('leave.delete'), () => remove('?delete_accounts=true')],
          ]}
          close={close}
        />
      )}
    </>
  );
}
