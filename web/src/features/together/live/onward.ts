/** Where a game that has ended can lead. */
import { draftAddress } from '../../../chess/drafts';
import { savedId } from '../../../data/live/saving';
import { studyOf } from '../../../data/studies/study';
import { paths, replaceScreen } from '../../../ui/route';
import type { LiveController } from './controller';

export function review({ live }: LiveController): void {
  location.assign(paths.review(savedId(live.value.id)));
}

export function analyse({ state: { record, shownPly }, ownSide }: LiveController): void {
  location.assign(draftAddress(studyOf(record.value), shownPly.value - 1, ownSide.value ?? 'white'));
}

/** Goes to the rematch if there is one, and else offers one, which accepts the opponent's offer too. */
export function rematch(game: LiveController): void {
  const next = game.live.value.rematch;
  if (next) replaceScreen(paths.live(next));
  else game.answer('offer', 'rematch');
}

export function mayRematch({ live, ownSide }: LiveController): boolean {
  const { event, offer, status } = live.value;
  return !event && status === 'ended' && offer?.by !== ownSide.value;
}
