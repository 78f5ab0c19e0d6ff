/** A game with one seat still free. */
import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { PieceImage } from '../../../chess/pieces/PieceImage';
import { account, signedInId } from '../../../data/account';
import { challenges, closeChallenge } from '../../../data/live/challenges';
import type { Answer } from '../../../platform/api/request';
import { opposite } from '../../../platform/rules';
import type { Color } from '../../../platform/rules/types';
import { Alert } from '../../../ui/Alert';
import { focusMain } from '../../../ui/focus';
import { Form } from '../../../ui/Form';
import { Heading } from '../../../ui/Heading';
import { t } from '../../../ui/i18n';
import { paths, replaceScreen } from '../../../ui/route';
import { useChange } from '../../../ui/useChange';
import type { Connection } from './connection';
import type { LiveController } from './controller';
import { Invitation } from './Invitation';
import { playerText, reconnectingText, termsText, text, waitingText } from './text';

interface PageProps {
  title: string;
  connection?: Connection;
  class?: string;
  children?: ComponentChildren;
}

export function LivePage({ title, connection, class: look = '', children }: PageProps): JSX.Element {
  useEffect(focusMain, []);
  const isDown = connection?.state.value === 'down';
  return (
    <main class={`page ${look}`}>
      <Heading back={paths.together}>{title}</Heading>
      <p class={isDown ? 'warning' : 'unseen'} role="status">
        {isDown && reconnectingText(connection)}
      </p>
      {children}
    </main>
  );
}

function Terms({ game, side }: { game: LiveController; side: Color }): JSX.Element {
  return (
    <p class="card row terms">
      <PieceImage family={game.state.family} color={side} shape="king" size={36} />
      <span class="grow">
        <strong>{text('youPlay', { color: t(`color.${side}`) })}</strong>
        <small>{termsText(game.live.value)}</small>
      </span>
    </p>
  );
}

export function WaitingRoom({ game, side }: { game: LiveController; side: Color }): JSX.Element {
  const [{ remote }, live] = [game, game.live.value];
  const isListedDaily = live.listed && live.daily;
  return (
    <LivePage title={waitingText(live)} connection={remote.connection}>
      <Terms game={game} side={side} />
      {isListedDaily && <p>{text('daily.listed')}</p>}
      {(live.challenged ?? live.daily) && <p class="fine">{text('mayLeave')}</p>}
      {!live.challenged && !isListedDaily && (
        <>
          <p class="fine">{text('invite.how')}</p>
          <Invitation path={paths.live(remote.id)} code={remote.id} subject={{ game: remote.id }} />
        </>
      )}
      <button
        class="button"
        disabled={remote.connection.state.value === 'down'}
        onClick={() => remote.tell({ type: 'call-off' })}
      >
        {text('callOff')}
      </button>
    </LivePage>
  );
}

/** Opening a link takes no seat: a chat's preview or a passer-by would take it from the friend. */
export function Invited({ game, join }: { game: LiveController; join: () => Promise<Answer<unknown>> }): JSX.Element {
  const { id, players, rated, variant } = game.live.value;
  const { send, failure } = useChange();
  const decline = async (): Promise<void> => {
    if (await send(closeChallenge(id))) replaceScreen(paths.together);
  };
  const taken = players.white ? 'white' : 'black';
  return (
    <LivePage title={text('invited')} connection={game.remote.connection}>
      <h2>
        <bdi>{text('invited.by', { name: playerText(players[taken]) })}</bdi>
      </h2>
      <Terms game={game} side={opposite(taken)} />
      <p class="fine">{t(`rules.${variant}.about`)}</p>
      {rated && !signedInId.value ? (
        <>
          <p>{text('invited.rated')}</p>
          <a class="button primary" href={paths.signIn}>
            {t('account.signIn')}
          </a>
        </>
      ) : (
        <Form action={text('join')} send={join}>
          {signedInId.value && <p class="fine">{text('join.as', { name: account.value?.name ?? '' })}</p>}
        </Form>
      )}
      {challenges.value.some((asked) => asked.id === id) && (
        <button class="button" onClick={() => void decline()}>
          {text('decline')}
        </button>
      )}
      <Alert>{failure}</Alert>
    </LivePage>
  );
}
