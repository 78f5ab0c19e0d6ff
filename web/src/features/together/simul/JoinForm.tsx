import type { JSX } from 'preact';
import { variantName } from '../../../chess/notation/words';
import { account, signedInId } from '../../../data/account';
import { takeSeat } from '../../../data/live/seating';
import type { EventGames } from '../../../platform/api/generated';
import type { Answer } from '../../../platform/api/request';
import { opposite } from '../../../platform/rules';
import type { Color } from '../../../platform/rules/types';
import { Field, Form } from '../../../ui/Form';
import { t } from '../../../ui/i18n';
import { paths, replaceScreen } from '../../../ui/route';
import { RowLink } from '../../../ui/RowLink';
import { LivePage } from '../live/Lobby';
import { text as liveText } from '../live/text';
import { ownBoards } from './entry';
import { text } from './text';

interface Props extends EventGames {
  id: string;
  host: Color;
}

/** Asks for a pupil's name, and offers the boards that this device already has. */
export function JoinForm({ id, host, games, seat }: Props): JSX.Element {
  const join = async (fields: object): Promise<Answer<unknown>> => {
    const answer = await takeSeat(`simuls/${id}/seats`, fields);
    if (answer.ok) replaceScreen(paths.live(answer.value.game));
    return answer;
  };
  const [first] = games;
  return (
    <LivePage title={t('games.simul')}>
      <p>
        <strong>{t('games.against', { opponent: first?.players[host]?.name ?? text('host') })}</strong>
        <small>
          {first && variantName(first.variant)} · {liveText('youPlay', { color: t(`color.${opposite(host)}`) })}
        </small>
      </p>
      <Form action={liveText('join')} send={join}>
        {signedInId.value ? (
          <p class="fine">{liveText('join.as', { name: account.value?.name ?? '' })}</p>
        ) : (
          <Field name="name" label={text('name')} about={t('account.name.about')} autocomplete="off" />
        )}
      </Form>
      <div class="rows card">
        {ownBoards({ games, seat }).map(({ id, players, event }) => (
          <RowLink
            key={id}
            href={paths.live(id)}
            icon="board"
            label={text('continueAs', { name: players[opposite(host)]?.name ?? '' })}
            about={liveText('board', { board: event?.board ?? 0 })}
          />
        ))}
        {signedInId.value && <RowLink href={paths.account} icon="person" label={text('otherAccount')} />}
        <RowLink href={paths.simul(id)} icon="people" label={text('watch')} />
      </div>
    </LivePage>
  );
}
