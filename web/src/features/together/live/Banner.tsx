import type { JSX } from 'preact';
import { refocusBoard } from '../../../chess/board/focus';
import { t } from '../../../ui/i18n';
import type { Reply } from '../../../ui/Question';
import type { LiveController } from './controller';
import { text } from './text';

interface News {
  says: string;
  /** Kept from screen readers, which would read out every second. */
  countdown?: string;
  no?: Reply;
  yes?: Reply;
}

function absence({ live, ownSide, state, isHost, clock, feed }: LiveController): News | undefined {
  const mayClaim = ownSide.value && ownSide.value !== state.position.value.turn && (!live.value.event || isHost.value);
  const wait = mayClaim ? clock.claimIn.value : undefined;
  if (wait === undefined) return undefined;
  if (wait === 0) return { says: text('claim.now'), yes: [text('claim'), () => feed.tell({ type: 'claim' })] };
  return { says: text('claim.soon'), countdown: `${Math.floor(wait / 60)}:${String(wait % 60).padStart(2, '0')}` };
}

function newsOf(game: LiveController): News | undefined {
  const [{ offer, status, clock }, offered, { feed }] = [game.live.value, game.offered.value, game];
  const decline = (): void => feed.tell({ type: 'decline' });
  if (feed.connection.state.value === 'down') {
    return { says: text(feed.unacknowledged.value.length > 0 ? 'reconnecting.move' : 'reconnecting') };
  }
  if (offered) {
    const accept = (): void => game.answer('accept', offered);
    return { says: text(`offered.${offered}`), no: [text('decline'), decline], yes: [text('accept'), accept] };
  }
  if (clock && status === 'playing' && game.clock.isStanding.value) return { says: text('standing') };
  const own = offer?.by === game.ownSide.value ? offer : undefined;
  return absence(game) ?? (own && { says: text(`offering.${own.kind}`), no: [t('common.cancel'), decline] });
}

/** The one thing that matters most besides the board: the connection, an offer, or a player who has gone. */
export function Banner({ game }: { game: LiveController }): JSX.Element {
  const news = newsOf(game);
  const button = (look: string, reply?: Reply): JSX.Element | undefined =>
    reply && (
      <button class={look} onClick={reply[1]} onClickCapture={refocusBoard}>
        {reply[0]}
      </button>
    );
  return (
    <div class={news ? `banner ${news.yes ? 'asking' : ''}` : 'unseen'}>
      <span class="grow" role="status">
        {news?.says}
      </span>
      {news?.countdown && <strong role="timer">{news.countdown}</strong>}
      {button('button', news?.no)}
      {button('button primary', news?.yes)}
    </div>
  );
}
