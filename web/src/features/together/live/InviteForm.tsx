import type { JSX } from 'preact';
import { FamilyChoice } from '../../../chess/options/FamilyChoice';
import { RulesChoice } from '../../../chess/options/RulesChoice';
import { SideChoice } from '../../../chess/options/SideChoice';
import { TimeSelect } from '../../../chess/options/TimeSelect';
import { signedInId } from '../../../data/account';
import { choices } from '../../../data/choices';
import { takeSeat } from '../../../data/live/seating';
import { guestSecret } from '../../../data/live/seats';
import type { Answer } from '../../../platform/api/request';
import { Form } from '../../../ui/Form';
import { Heading } from '../../../ui/Heading';
import { t } from '../../../ui/i18n';
import { paths, replaceScreen } from '../../../ui/route';
import { Switch } from '../../../ui/Switch';
import { chooseTogether, dayOptions, together } from './choices';
import { text } from './text';

async function invite(opponent?: string): Promise<Answer<unknown>> {
  const { side, clock, minutes, increment, daily, days, rated, listed } = together.value;
  const answer = await takeSeat('games', {
    variant: choices.value[choices.value.family],
    color: side === 'random' ? undefined : side,
    clock: clock && !daily ? { initial: minutes * 60, increment } : undefined,
    rated: rated && signedInId.value !== undefined,
    days: daily ? days : undefined,
    listed,
    guest: listed ? guestSecret() : undefined,
    opponent,
  });
  if (answer.ok) replaceScreen(paths.live(answer.value.game));
  return answer;
}

/** With an `opponent`, it is a challenge to that player alone. */
export function InviteForm({ opponent }: { opponent?: string }): JSX.Element {
  const { side, clock, minutes, increment, daily, days, rated, listed } = together.value;
  return (
    <>
      <Heading back={paths.together}>{opponent ? text('challenge', { name: opponent }) : text('invite')}</Heading>
      <FamilyChoice />
      <RulesChoice />
      <SideChoice family={choices.value.family} value={side} onChange={(side) => chooseTogether({ side })} />
      <div class="rows card">
        <Switch
          label={text('daily')}
          about={text('daily.about')}
          on={daily}
          onChange={(daily) => chooseTogether({ daily })}
        />
        {daily && (
          <label class="row times">
            <span class="unseen">{text('daily.time')}</span>
            <select
              class="field"
              value={days}
              onChange={(event) => chooseTogether({ days: Number(event.currentTarget.value) })}
            >
              {dayOptions.map((days) => (
                <option key={days} value={days}>
                  {text('daily.terms', { days })}
                </option>
              ))}
            </select>
          </label>
        )}
        {!daily && <Switch label={t('start.clock')} on={clock} onChange={(clock) => chooseTogether({ clock })} />}
        {!daily && clock && (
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
        {!opponent && (
          <Switch label={text('invite.listed')} on={listed} onChange={(listed) => chooseTogether({ listed })} />
        )}
      </div>
      <div class="in-reach">
        <Form action={text(opponent ? 'challenge.send' : 'invite.open')} send={() => invite(opponent)} />
      </div>
    </>
  );
}
