import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { ShareSheet } from '../../../chess/share/ShareSheet';
import { studyOfGame } from '../../../chess/share/studyOfGame';
import { opposite } from '../../../platform/rules';
import type { Session } from './session';

/** The share sheet for a game that is open, at the move being looked at. */
export function ShareGame({ session, onClose }: { session: Session; onClose: () => void }): JSX.Element {
  const saved = session.saved.value;
  const study = useMemo(() => studyOfGame(saved), [saved]);
  const orientation = session.isFlipped.value ? opposite(saved.player) : saved.player;
  return <ShareSheet study={study} at={session.shownPly.value - 1} orientation={orientation} onClose={onClose} />;
}
