import type { JSX } from 'preact';
import { accountOf } from '../../../data/account';
import { keepAccount } from '../../../data/signing';
import { Field, Form } from '../../../ui/Form';
import { Heading } from '../../../ui/Heading';
import { paths, replaceScreen } from '../../../ui/route';
import { text } from './text';

export function KeepAccount(): JSX.Element {
  const send = async (fields: object): ReturnType<typeof keepAccount> => {
    const answer = await keepAccount(fields);
    // That screen shows the recovery code.
    if (answer.ok) replaceScreen(paths.account);
    return answer;
  };
  return (
    <>
      <Heading back={paths.start}>{text('keep')}</Heading>
      <p>{text('keep.about')}</p>
      <Form action={text('keep')} send={send}>
        <Field name="name" label={text('keep.name')} initial={accountOf().value.name} autocomplete="username" />
        <Field name="password" label={text('keep.password')} autocomplete="new-password" />
      </Form>
    </>
  );
}
