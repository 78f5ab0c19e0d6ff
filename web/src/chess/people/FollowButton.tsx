import type { JSX } from 'preact';
import type { Relation } from '../../platform/api/generated';
import { request } from '../../platform/api/request';
import { Icon } from '../../ui/Icon';
import type { Change } from '../../ui/useChange';
import { peopleText } from './text';

export function relationPath(name: string): string {
  return `friends/${encodeURIComponent(name)}`;
}

export function FollowButton({ to, send }: { to: Relation; send: Change['send'] }): JSX.Element {
  const toggle = (): void => void send(request(to.following ? 'DELETE' : 'PUT', relationPath(to.name)));
  return (
    <button class="button" onClick={toggle}>
      <Icon name={to.following ? 'tick' : 'plus'} />
      <span aria-live="polite">{peopleText(to.following ? 'following' : 'follow')}</span>
    </button>
  );
}
