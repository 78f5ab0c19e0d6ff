import type { JSX } from 'preact';
import { FollowButton, relationPath } from '../../../chess/people/FollowButton';
import type { Relation } from '../../../platform/api/generated';
import { Alert } from '../../../ui/Alert';
import { paths } from '../../../ui/route';
import { useAnswer } from '../../../ui/useAnswer';
import { useChange } from '../../../ui/useChange';
import '../friends/friends.css';

/** After a game: the way to the opponent's page, and Follow. */
export function Opponent({ name }: { name: string }): JSX.Element {
  const { send, failure, revision } = useChange();
  const relation = useAnswer<Relation>(relationPath(name), revision);
  return (
    <>
      <div class="friend card">
        <a class="row" href={paths.player(name)}>
          <bdi>{name}</bdi>
        </a>
        {relation?.ok && <FollowButton to={relation.value} send={send} />}
      </div>
      <Alert>{failure}</Alert>
    </>
  );
}
