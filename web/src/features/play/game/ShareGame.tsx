import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { ShareSheet } from '../../../chess/share/ShareSheet';
import { studyOfGame } from '../../../chess/share/studyOfGame';
import { opposite } from '../../../platform/rules';
import type { LocalController } from './controller';

/** The share sheet for a game that is open, at the move being looked at. */
export function ShareGame({ game, onClose }: { game: LocalController; onClose: () => void }): JSX.Element {
  const saved = game.saved.value;
  const study = useMemo(() => studyOfGame(saved), [saved]);
  const orientation = game.isFlipped.value ? opposite(saved.player) : saved.player;
  return <ShareSheet study={study} at={game.state.shownPly.value - 1} orientation={orientation} onClose={onClose} />;
}
