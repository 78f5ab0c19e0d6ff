import type { JSX } from 'preact';
import { signedInId } from '../account/account';
import { Field, Form } from '../account/Form';
import { t } from '../i18n';
import { boardOptions, chooseTogether, together } from '../live/choices';
import { post } from '../live/posting';
import { rememberSeat } from '../live/seats';
import { explain, text as liveText } from '../live/text';
import { paths } from '../route';
import { colors } from '../rules';
import type { Answer } from '../server/request';
import { choices } from '../start/choices';
import { FamilyChoice } from '../start/FamilyChoice';
import { RulesChoice } from '../start/RulesChoice';
import { Choice } from '../ui/Choice';
import { Heading } from '../ui/Heading';
import { text } from './text';

async function open({ name }: Record<string, FormDataEntryValue>): Promise<Answer<unknown>> {
  const answer = await post<{ event: string; code?: string }>('simuls', {
    variant: choices.value[choices.value.family],
    boards: together.value.boards,
    color: together.value.hostSide,
    name: (typeof name === 'string' && name.trim()) || undefined,
  });
  if (answer.ok) {
    rememberSeat({ id: answer.value.event, code: answer.value.code });
    location.replace(paths.simul(answer.value.event));
  }
  return answer;
}

export function HostForm(): JSX.Element {
  const { boards, hostSide } = together.value;
  return (
    <>
      <Heading back={paths.together}>{liveText('host')}</Heading>
      <FamilyChoice />
      <RulesChoice />
      <Choice
        label={t('start.side')}
        look="titled"
        value={hostSide}
        options={colors.map((value) => ({ value, label: t(`color.${value}`) }))}
        onChange={(hostSide) => chooseTogether({ hostSide })}
      />
      <Form action={text('open')} send={open} explain={explain}>
        <label>
          <span class="caption">
            {text('boards')}
            <small>{text('boards.about')}</small>
          </span>
          <select
            class="field"
            value={boards}
            onChange={(event) => chooseTogether({ boards: Number(event.currentTarget.value) })}
          >
            {boardOptions.map((count) => (
              <option key={count}>{count}</option>
            ))}
          </select>
        </label>
        {!signedInId.value && <Field name="name" label={text('name')} autocomplete="off" />}
      </Form>
    </>
  );
}
