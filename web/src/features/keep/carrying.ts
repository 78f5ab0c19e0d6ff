import { useEffect, useState } from 'preact/hooks';
import { toPayload } from '../../data/backup/link';
import { backupOf } from '../../data/backup/players';
import { owner } from '../../data/owner';
import { paths } from '../../ui/route';

/** Android drops a much longer link on its way from one app to another. */
export const LONGEST_LINK = 100_000;

export function addressOf(path: string): string {
  return location.origin + location.pathname + path;
}

/**
 * A link that holds the player's own things, or `false` if they cannot be read. It is made ahead, because a browser lets a
 * page copy, or open another app, only straight after a tap. What follows the `#` goes to no server.
 */
export function useCarryingLink(page = paths.start): string | false | undefined {
  const [link, setLink] = useState<string | false>();
  useEffect(() => {
    backupOf([owner.peek()])
      .then(toPayload)
      .then(
        (payload) => setLink(addressOf(paths.arrive(payload, page))),
        () => setLink(false),
      );
  }, [page]);
  return link;
}
