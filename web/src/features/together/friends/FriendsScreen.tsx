import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { peopleText } from '../../../chess/people/text';
import { signedInId } from '../../../data/account';
import { challenges } from '../../../data/live/challenges';
import type { Friend, Friends } from '../../../platform/api/generated';
import { request } from '../../../platform/api/request';
import { Alert } from '../../../ui/Alert';
import { failureText } from '../../../ui/failure';
import { Heading } from '../../../ui/Heading';
import { t } from '../../../ui/i18n';
import { Icon } from '../../../ui/Icon';
import { paths } from '../../../ui/route';
import { RowLink } from '../../../ui/RowLink';
import { Switch } from '../../../ui/Switch';
import { useChange } from '../../../ui/useChange';
import { usePolled } from '../../../ui/usePolled';
import { playerText, termsText, text } from '../live/text';
import { BlockedRow } from './Blocks';
import './friends.css';
import { friendsText } from './text';

const LOOK_EVERY = 15_000;

function FindPlayer(): JSX.Element {
  const [name, setName] = useState('');
  return (
    <form
      class="find-player"
      onSubmit={(event) => {
        event.preventDefault();
        if (name.trim()) location.assign(paths.player(name.trim()));
      }}
    >
      <input
        class="field"
        aria-label={friendsText('find')}
        placeholder={friendsText('find')}
        autocapitalize="none"
        spellcheck={false}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      <button class="icon-button" aria-label={friendsText('find.go')}>
        <Icon name="lens" />
      </button>
    </form>
  );
}

function FriendRow({ name, online, may_challenge: mayChallenge }: Friend): JSX.Element {
  return (
    <li class="friend">
      <a class="row" href={paths.player(name)}>
        <span class="grow">
          <bdi>{name}</bdi>
          {online && <small class="online">{friendsText('online')}</small>}
        </span>
      </a>
      {mayChallenge && (
        <a class="button" href={paths.challenge(name)} aria-label={text('challenge', { name })}>
          {peopleText('challenge')}
        </a>
      )}
    </li>
  );
}

function Following(): JSX.Element {
  const { send, failure, revision } = useChange();
  const answer = usePolled<Friends>('friends', revision, LOOK_EVERY);
  if (!answer?.ok) return <p class="fine">{answer ? failureText(answer) : t('server.loading')}</p>;
  const { following, strangers, pupil } = answer.value;
  return (
    <>
      {following.length === 0 ? (
        <p class="fine">{friendsText('none')}</p>
      ) : (
        <ul class="rows card">
          {following.map((friend) => (
            <FriendRow key={friend.name} {...friend} />
          ))}
        </ul>
      )}
      {pupil ? (
        <p class="fine">{friendsText('pupil')}</p>
      ) : (
        <div class="card">
          <Switch
            label={friendsText('strangers')}
            about={friendsText('strangers.about')}
            on={strangers}
            onChange={(strangers) => void send(request('PUT', 'account/challengers', { strangers }))}
          />
        </div>
      )}
      <Alert>{failure}</Alert>
    </>
  );
}

export function FriendsScreen(): JSX.Element {
  const asked = challenges.value.filter(({ status }) => status === 'open');
  return (
    <>
      <Heading back={paths.together}>{text('friends')}</Heading>
      {asked.length > 0 && (
        <div class="rows card resume" role="status">
          {asked.map((game) => (
            <RowLink
              key={game.id}
              href={paths.live(game.id)}
              icon="person"
              label={text('invited.by', { name: playerText(game.players.white ?? game.players.black) })}
              about={termsText(game)}
            />
          ))}
        </div>
      )}
      {signedInId.value ? (
        <>
          <FindPlayer />
          <Following />
          <BlockedRow />
        </>
      ) : (
        <a class="button primary" href={paths.signIn}>
          {peopleText('signIn')}
        </a>
      )}
    </>
  );
}
