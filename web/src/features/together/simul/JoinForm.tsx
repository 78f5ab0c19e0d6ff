import type { JSX } from 'preact';
import { variantName } from '../../../chess/notation/words';
import { account, signedInId } from '../../../data/account';
import { takeSeat } from '../../../data/live/posting';
import { codeFor } from '../../../data/live/seats';
import type { LiveGame } from '../../../platform/api/live';
import type { Answer } from '../../../platform/api/request';
import { opposite } from '../../../platform/rules';
import type { Color } from '../../../platform/rules/types';
import { failureText } from '../../../ui/failure';
import { Field, Form } from '../../../ui/Form';
import { t } from '../../../ui/i18n';
import { paths, replaceScreen } from '../../../ui/route';
import { RowLink } from '../../../ui/RowLink';
import { LivePage } from '../live/Lobby';
import { text as liveText } from '../live/text';
import { text } from './text';

interface Props {
  id: string;
  host: Color;
  games: readonly LiveGame[];
}

/** A pupil's way in. A seat that this device already has is offered but not assumed: the next pupil may be at it. */
export function JoinForm({ id, host, games }: Props): JSX.Element {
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
      <Form
        action={liveText('join')}
        send={join}
        explain={(failure) => (failure.code === 'seat-taken' ? text('full') : failureText(failure))}
      >
        {signedInId.value ? (
          <p class="fine">{liveText('join.as', { name: account.value?.name ?? '' })}</p>
        ) : (
          <Field name="name" label={text('name')} about={t('account.name.about')} autocomplete="off" />
        )}
      </Form>
      <div class="rows card">
        {games
          .filter((game) => codeFor(game.id))
          .map(({ id, players, event }) => (
            <RowLink
              key={id}
              href={paths.live(id)}
              icon="board"
              label={text('continueAs', { name: players[opposite(host)]?.name ?? '' })}
              about={liveText('board', { board: event?.board ?? 0 })}
            />
          ))}
        <RowLink href={paths.simul(id)} icon="people" label={text('watch')} />
      </div>
    </LivePage>
  );
}
