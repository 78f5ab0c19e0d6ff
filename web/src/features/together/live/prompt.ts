/** Decides what a live game's banner says: only the one thing that matters most besides the board. */
import { t } from '../../../ui/i18n';
import type { Reply } from '../../../ui/Question';
import { paths, replaceScreen } from '../../../ui/route';
import type { LiveController } from './controller';
import { countdownText, reconnectingText, text } from './text';

export interface Prompt {
  says: string;
  /** Kept from screen readers, which would read out every second. */
  countdown?: string;
  no?: Reply;
  yes?: Reply;
}

function absence({ live, ownSide, state, isHost, clock, remote }: LiveController): Prompt | undefined {
  const mayClaim = ownSide.value && ownSide.value !== state.position.value.turn && (!live.value.event || isHost.value);
  const wait = mayClaim ? clock.claimIn.value : undefined;
  if (wait === undefined) return undefined;
  if (wait === 0) return { says: text('claim.now'), yes: [text('claim'), () => remote.tell({ type: 'claim' })] };
  return { says: text('claim.soon'), countdown: countdownText(wait) };
}

function firstMove({ ownSide, actor, clock, remote }: LiveController): Prompt | undefined {
  const wait = clock.firstMoveIn.value;
  if (wait === undefined || !ownSide.value || remote.unacknowledged.value.length > 0) return undefined;
  return { says: text(actor.value ? 'firstMove.own' : 'firstMove.other'), countdown: countdownText(wait) };
}

/** For the next pupil at a device that already has a board in this exhibition. */
export function joinAsAnother({ live, ownSide, isHost }: LiveController): (() => void) | undefined {
  const { event } = live.value;
  return event?.host && ownSide.value && !isHost.value ? () => replaceScreen(paths.simul(event.id, 'new')) : undefined;
}

function identity(game: LiveController): Prompt | undefined {
  const [side, leave] = [game.ownSide.value, joinAsAnother(game)];
  if (!side || !leave || game.hasActed.value || !game.takesMoves) return undefined;
  return { says: text('join.as', { name: game.live.value.players[side]?.name ?? '' }), no: [text('notMe'), leave] };
}

export function promptOf(game: LiveController): Prompt | undefined {
  const [{ offer, status, clock }, offered, { remote }] = [game.live.value, game.offered.value, game];
  const decline = (): void => remote.tell({ type: 'decline' });
  if (remote.connection.state.value === 'down') {
    return { says: reconnectingText(remote.connection, remote.unacknowledged.value.length > 0) };
  }
  if (offered) {
    const accept = (): void => game.answer('accept', offered);
    return { says: text(`offered.${offered}`), no: [text('decline'), decline], yes: [text('accept'), accept] };
  }
  if (clock && status === 'playing' && game.clock.isStanding.value) return { says: text('standing') };
  const own = offer?.by === game.ownSide.value ? offer : undefined;
  return (
    firstMove(game) ??
    absence(game) ??
    (own ? { says: text(`offering.${own.kind}`), no: [t('common.cancel'), decline] } : identity(game))
  );
}
