import type { JSX } from 'preact';
import { FamilyChoice } from '../../../chess/options/FamilyChoice';
import { RulesChoice } from '../../../chess/options/RulesChoice';
import { signedInId } from '../../../data/account';
import { choices } from '../../../data/choices';
import { post } from '../../../data/live/seating';
import { rememberSeat } from '../../../data/live/seats';
import type { OpenedSimul } from '../../../platform/api/generated';
import type { Answer } from '../../../platform/api/request';
import { colors } from '../../../platform/rules';
import { Choice } from '../../../ui/Choice';
import { Field, Form } from '../../../ui/Form';
import { Heading } from '../../../ui/Heading';
import { t } from '../../../ui/i18n';
import { paths, replaceScreen } from '../../../ui/route';
import { boardOptions, chooseTogether, together } from '../live/choices';
import { text as liveText } from '../live/text';
import { text } from './text';

async function open({ name }: Record<string, FormDataEntryValue>): Promise<Answer<unknown>> {
  const answer = await post<OpenedSimul>('simuls', {
    variant: choices.value[choices.value.family],
    boards: together.value.boards,
    color: together.value.hostSide,
    name: (typeof name === 'string' && name.trim()) || undefined,
  });
  if (answer.ok) {
    rememberSeat({ id: answer.value.event, code: answer.value.code });
    replaceScreen(paths.simul(answer.value.event));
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
      <Form action={text('open')} send={open}>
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
