import type { JSX } from 'preact';
import { signedInId } from '../account/account';
import { Form } from '../account/Form';
import { t } from '../i18n';
import { paths } from '../route';
import type { Answer } from '../server/request';
import { choices } from '../start/choices';
import { FamilyChoice } from '../start/FamilyChoice';
import { RulesChoice } from '../start/RulesChoice';
import { SideChoice } from '../start/SideChoice';
import { TimeSelect } from '../start/TimeSelect';
import { Heading } from '../ui/Heading';
import { Switch } from '../ui/Switch';
import { chooseTogether, together } from './choices';
import { takeSeat } from './posting';
import { explain, text } from './text';

async function invite(): Promise<Answer<unknown>> {
  const { side, clock, minutes, increment, rated, listed } = together.value;
  const answer = await takeSeat('games', {
    variant: choices.value[choices.value.family],
    color: side === 'random' ? undefined : side,
    clock: clock ? { initial: minutes * 60, increment } : undefined,
    rated: rated && signedInId.value !== undefined,
    listed,
  });
  if (answer.ok) location.replace(paths.live(answer.value.game));
  return answer;
}

export function InviteForm(): JSX.Element {
  const { side, clock, minutes, increment, rated, listed } = together.value;
  return (
    <>
      <Heading back={paths.together}>{text('invite')}</Heading>
      <FamilyChoice />
      <RulesChoice />
      <SideChoice family={choices.value.family} value={side} onChange={(side) => chooseTogether({ side })} />
      <div class="rows card">
        <Switch label={t('start.clock')} on={clock} onChange={(clock) => chooseTogether({ clock })} />
        {clock && (
          <div class="row times">
            <TimeSelect
              label={text('invite.time')}
              value={minutes}
              onChange={(minutes) => chooseTogether({ minutes })}
            />
            <TimeSelect
              label={t('start.increment')}
              isIncrement
              value={increment}
              onChange={(increment) => chooseTogether({ increment })}
            />
          </div>
        )}
        {signedInId.value && (
          <Switch label={text('rated')} on={rated} onChange={(rated) => chooseTogether({ rated })} />
        )}
        <Switch label={text('invite.listed')} on={listed} onChange={(listed) => chooseTogether({ listed })} />
      </div>
      <div class="in-reach">
        <Form action={text('invite.open')} send={invite} explain={explain} />
      </div>
    </>
  );
}
