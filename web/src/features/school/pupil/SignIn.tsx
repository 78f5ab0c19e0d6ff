/** A pupil's ways in: the class's code and then a name, or a card. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { ownerOfAccount } from '../../../data/account';
import { forgetRoster, known, openRoster } from '../../../data/classes/known';
import { enterByCard } from '../../../data/classes/signing';
import { nameOf } from '../../../data/players';
import type { Roster } from '../../../platform/api/generated';
import type { Failure } from '../../../platform/api/request';
import { Alert } from '../../../ui/Alert';
import { Field, Form } from '../../../ui/Form';
import { Heading } from '../../../ui/Heading';
import { t } from '../../../ui/i18n';
import { inPlace, paths, replaceScreen } from '../../../ui/route';
import { PicturePad, takeTablet } from './PicturePad';
import { refusalText, text } from './text';

/** Opens the class whose code is typed, or given in the address. */
export function ClassCode({ given }: { given?: string }): JSX.Element {
  const [refusal, setRefusal] = useState<Failure>();
  const open = async (typed: string): Promise<void> => {
    const answer = await openRoster(typed.replace(/[^a-z\d]/gi, '') || '0');
    if (answer.ok) replaceScreen(paths.class);
    setRefusal(answer.ok ? undefined : answer);
  };
  useEffect(() => void (given && open(given)), [given]);
  const send = async ({ code }: Record<string, FormDataEntryValue>): Promise<{ ok: true; value: unknown }> => {
    await open(typeof code === 'string' ? code : '');
    return { ok: true, value: undefined };
  };
  return (
    <>
      <Heading back={paths.school}>{text('enter')}</Heading>
      <Form action={text('code.open')} send={send}>
        <Field name="code" label={text('code')} initial={given} autocomplete="off" />
        <Alert>{refusal && refusalText(refusal, text('code.wrong'))}</Alert>
      </Form>
      <p class="fine">{text('code.card')}</p>
      {known.value.rosters.length > 0 && (
        <ul class="rows card">
          {known.value.rosters.map(({ id, name, code }) => (
            <li key={id} class="known-class">
              <a class="row" href={paths.roster(id)}>
                <bdi>{name}</bdi>
              </a>
              <button class="link" onClick={() => forgetRoster(code)}>
                {text('code.forget')}
              </button>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

function Names({ roster: { name, code, pupils } }: { roster: Roster }): JSX.Element {
  useEffect(() => void openRoster(code), [code]);
  return (
    <div class="roster">
      <Heading back={paths.start}>{name}</Heading>
      <p>{text('roster.about')}</p>
      <ul>
        {pupils.map((pupil, place) => (
          <li key={pupil.id}>
            <a class="card" href={paths.pupil(pupil.id)}>
              <small>{place + 1}</small>
              <bdi>{pupil.name}</bdi>
            </a>
          </li>
        ))}
      </ul>
      <a class="link" href={paths.classCode()}>
        {text('roster.other')}
      </a>
    </div>
  );
}

/** The names of one of the tablet's classes: the last that was opened, unless one is named. */
export function RosterScreen({ id }: { id?: string }): JSX.Element {
  const { rosters } = known.value;
  const roster = rosters.find((one) => one.id === id) ?? rosters[0];
  return roster ? <Names roster={roster} /> : <ClassCode />;
}

export function PupilCode({ pupil }: { pupil: string }): JSX.Element {
  const roster = known.value.rosters.find(({ pupils }) => pupils.some(({ id }) => id === pupil));
  const player = ownerOfAccount(pupil);
  const name = roster?.pupils.find(({ id }) => id === pupil)?.name ?? (player && nameOf(player));
  return name ? <PicturePad code={roster?.code ?? ''} pupil={pupil} name={name} /> : <RosterScreen />;
}

/** The card's secret is taken out of the address once it has been used, so that Back does not sign in again. */
export function CardEntry({ card }: { card: string }): JSX.Element {
  const [refusal, setRefusal] = useState<Failure>();
  const [tries, setTries] = useState(0);
  useEffect(() => {
    void enterByCard(card).then((answer) => (answer.ok ? takeTablet(answer.value) : setRefusal(answer)));
  }, [card, tries]);
  if (!refusal) return <p class="fine loading">{t('server.loading')}</p>;
  return (
    <>
      <Heading back={paths.class}>{text('enter')}</Heading>
      <Alert>{refusalText(refusal, text('card.wrong'))}</Alert>
      <button class="button" onClick={() => setTries(tries + 1)}>
        {t('common.retry')}
      </button>
      <a class="button" href={paths.class} onClick={inPlace}>
        {text('card.byName')}
      </a>
    </>
  );
}
