import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Session } from '../game/session';
import { opposite } from '../rules';
import { ShareSheet } from './ShareSheet';
import { studyOfGame } from './studyOfGame';

/** The share sheet for a game that is open, at the move being looked at. */
export function ShareGame({ session, onClose }: { session: Session; onClose: () => void }): JSX.Element {
  const saved = session.saved.value;
  const study = useMemo(() => studyOfGame(saved), [saved]);
  const orientation = session.isFlipped.value ? opposite(saved.player) : saved.player;
  return <ShareSheet study={study} at={session.shownPly.value - 1} orientation={orientation} onClose={onClose} />;
}
