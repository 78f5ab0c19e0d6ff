/** Where a live game's screen leads. */
import { playSound } from '../../../chess/board/sound';
import { draftAddress } from '../../../chess/drafts';
import { dismissJoined, followInvitation } from '../../../data/live/invitations';
import { isOver, savedId } from '../../../data/live/saving';
import { rememberSeat } from '../../../data/live/seats';
import { arriveAt, seekAgainIfLeft } from '../../../data/live/seeking';
import { studyOf } from '../../../data/studies/study';
import { opposite } from '../../../platform/rules';
import { t } from '../../../ui/i18n';
import { paths, replaceScreen } from '../../../ui/route';
import type { LiveController } from './controller';
import { onChange } from './reactions';
import { text } from './text';

/** How long the result of an arena's game is shown before the player is taken on to the next. */
const ARENA_RESULT_TIME = 3000;

/** Where the next game is to be had, and what that is called. */
export function nextGame({ live }: LiveController): { path: string; label: string } {
  const { event } = live.value;
  return event?.arena
    ? { path: paths.arena(event.id), label: text('arena.back') }
    : { path: paths.together, label: t('game.new') };
}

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

/** Takes the players from the waiting room to the game, and on to its rematch, until the returned function is called. */
export function navigateWithGame({ live, ownSide, remote }: LiveController): () => void {
  const holdRematch = (): void => {
    const [{ rematch, moved }, side] = [live.value, ownSide.value];
    if (rematch && side) rememberSeat({ id: rematch, seat: moved?.color ?? opposite(side), code: remote.code });
  };
  const waitAgain = (): void => {
    if (ownSide.value && !live.value.event && seekAgainIfLeft(live.value, ownSide.value)) replaceScreen(paths.together);
  };
  let arenaTimer: number | undefined;
  const returnToArena = (): void => {
    const { event } = live.value;
    if (event?.arena && ownSide.value)
      arenaTimer = window.setTimeout(() => replaceScreen(paths.arena(event.id)), ARENA_RESULT_TIME);
  };
  holdRematch();
  if (ownSide.value && arriveAt(live.value)) waitAgain();
  const stops = [
    () => clearTimeout(arenaTimer),
    onChange(() => isOver(live.value), returnToArena),
    onChange(() => live.value.left?.by, waitAgain),
    onChange(
      () => live.value.status === 'open',
      () => {
        if (ownSide.value) arriveAt(live.value);
        if (live.value.status === 'playing') playSound('star');
        else if (ownSide.value && !live.value.moved && !live.value.left) replaceScreen(paths.together);
      },
    ),
    onChange(
      () => live.value.rematch,
      (rematch) => {
        holdRematch();
        if (rematch && ownSide.value) replaceScreen(paths.live(rematch));
      },
    ),
  ];
  return () => {
    stops.forEach((stop) => stop());
    // An inviter who leaves the waiting room is told elsewhere when the friend comes.
    const [game, seat] = [live.peek(), ownSide.peek()];
    if (seat && game.status === 'open') followInvitation({ game, seat });
    else if (seat) dismissJoined(game.id);
  };
}
