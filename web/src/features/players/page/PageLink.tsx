import type { JSX } from 'preact';
import { useSharing } from '../../../ui/invite/address';
import { SendLink } from '../../../ui/invite/SendLink';
import { paths } from '../../../ui/route';

/** Sends a link to a player's public page. */
export function PageLink({ name }: { name: string }): JSX.Element {
  return <SendLink address={useSharing().address} path={paths.player(name)} subject={{ player: name }} />;
}
