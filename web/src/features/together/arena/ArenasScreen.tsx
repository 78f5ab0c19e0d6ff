import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FamilyChoice } from '../../../chess/options/FamilyChoice';
import { RulesChoice } from '../../../chess/options/RulesChoice';
import { TimeSelect } from '../../../chess/options/TimeSelect';
import { signedInId } from '../../../data/account';
import { choices } from '../../../data/choices';
import { knownArenas, rememberArena } from '../../../data/live/arenas';
import { post } from '../../../data/live/seating';
import type { OpenedArena } from '../../../platform/api/generated';
import type { Answer } from '../../../platform/api/request';
import { Form } from '../../../ui/Form';
import { Heading } from '../../../ui/Heading';
import { t } from '../../../ui/i18n';
import { dateText } from '../../../ui/i18n/date';
import { CodeForm } from '../live/CodeForm';
import { codeText } from '../../../ui/invite/code';
import { paths, replaceScreen } from '../../../ui/route';
import { RowLink } from '../../../ui/RowLink';
import { Switch } from '../../../ui/Switch';
import '../live/live.css';
import { text as liveText } from '../live/text';
import { text } from './text';

const lengths = [10, 15, 20, 30, 45, 60, 90, 120];
const MOST_LISTED = 3;

function OpeningForm(): JSX.Element {
  const [terms, setTerms] = useState({ length: 30, minutes: 3, increment: 2, rated: false });
  const { length, minutes, increment, rated } = terms;
  const choose = (change: Partial<typeof terms>): void => setTerms({ ...terms, ...change });
  const open = async (): Promise<Answer<unknown>> => {
    const [variant, clock] = [choices.value[choices.value.family], { initial: minutes * 60, increment }];
    const answer = await post<OpenedArena>('arenas', { variant, clock, rated, minutes: length });
    if (answer.ok) {
      rememberArena(answer.value.arena, { isHost: true });
      replaceScreen(paths.arena(answer.value.arena));
    }
    return answer;
  };
  return (
    <>
      <FamilyChoice />
      <RulesChoice />
      <div class="rows card">
        <div class="row times">
          <label class="grow">
            <small>{text('length')}</small>
            <select
              class="field"
              value={length}
              onChange={(event) => choose({ length: Number(event.currentTarget.value) })}
            >
              {lengths.map((minutes) => (
                <option key={minutes} value={minutes}>
                  {t('start.minutes', { minutes })}
                </option>
              ))}
            </select>
          </label>
        </div>
        <div class="row times">
          <TimeSelect label={liveText('invite.time')} value={minutes} onChange={(minutes) => choose({ minutes })} />
          <TimeSelect
            label={t('start.increment')}
            isIncrement
            value={increment}
            onChange={(increment) => choose({ increment })}
          />
        </div>
        <Switch label={text('rated.choice')} on={rated} onChange={(rated) => choose({ rated })} />
      </div>
      <div class="in-reach">
        <Form action={text('open')} send={open} />
      </div>
    </>
  );
}

/** The player's latest arenas, and the way to open one. */
export function ArenasScreen(): JSX.Element {
  const known = knownArenas().slice(0, MOST_LISTED);
  return (
    <>
      <Heading back={paths.together}>{liveText('arena')}</Heading>
      {known.length > 0 && (
        <section class="rows card" aria-label={text('own')}>
          {known.map(({ id, at }) => (
            <RowLink key={id} href={paths.arena(id)} icon="flag" label={codeText(id)} about={dateText(at)} />
          ))}
        </section>
      )}
      <p class="fine">{text('about')}</p>
      {signedInId.value ? (
        <OpeningForm />
      ) : (
        <>
          <CodeForm />
          <p>{text('signIn')}</p>
          <a class="button primary" href={paths.signIn}>
            {t('account.signIn')}
          </a>
        </>
      )}
    </>
  );
}
