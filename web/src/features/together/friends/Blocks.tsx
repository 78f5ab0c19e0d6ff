import type { JSX } from 'preact';
import type { Blocked } from '../../../platform/api/generated';
import { failureText } from '../../../ui/failure';
import { Heading } from '../../../ui/Heading';
import { paths } from '../../../ui/route';
import { RowLink } from '../../../ui/RowLink';
import { useAnswer } from '../../../ui/useAnswer';
import { BlockSwitch, useBlocked } from '../live/BlockSwitch';
import { friendsText } from './text';

/** It is shown only to someone who has blocked a player. */
export function BlockedRow(): JSX.Element | null {
  return useBlocked()?.length ? (
    <div class="card">
      <RowLink href={paths.blocked} icon="close" label={friendsText('blocked')} />
    </div>
  ) : null;
}

export function BlockedPlayers(): JSX.Element {
  const answer = useAnswer<Blocked>('account/blocks');
  const names = answer?.ok ? answer.value.names : [];
  return (
    <>
      <Heading back={paths.friends}>{friendsText('blocked')}</Heading>
      <p class="fine">{answer?.ok === false ? failureText(answer) : friendsText('blocked.about')}</p>
      {names.length > 0 && (
        <div class="rows card">
          {names.map((name) => (
            <BlockSwitch key={name} name={name} wasBlocked />
          ))}
        </div>
      )}
    </>
  );
}
