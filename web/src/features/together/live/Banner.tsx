import type { JSX } from 'preact';
import { refocusBoard } from '../../../chess/board/focus';
import { t } from '../../../ui/i18n';
import type { Reply } from '../../../ui/Question';
import type { LiveTable } from './table';
import { text } from './text';

interface News {
  says: string;
  /** Kept from screen readers, which would read out every second. */
  countdown?: string;
  no?: Reply;
  yes?: Reply;
}

function absence({ live, ownSide, position, isHost, clock, feed }: LiveTable): News | undefined {
  const mayClaim = ownSide.value && ownSide.value !== position.value.turn && (!live.value.event || isHost.value);
  const wait = mayClaim ? clock.claimIn.value : undefined;
  if (wait === undefined) return undefined;
  if (wait === 0) return { says: text('claim.now'), yes: [text('claim'), () => feed.tell({ type: 'claim' })] };
  return { says: text('claim.soon'), countdown: `${Math.floor(wait / 60)}:${String(wait % 60).padStart(2, '0')}` };
}

function newsOf(table: LiveTable): News | undefined {
  const [{ offer, status, clock }, offered, { feed }] = [table.live.value, table.offered.value, table];
  const decline = (): void => feed.tell({ type: 'decline' });
  if (feed.connection.state.value === 'down') {
    return { says: text(feed.unacknowledged.value.length > 0 ? 'reconnecting.move' : 'reconnecting') };
  }
  if (offered) {
    const accept = (): void => table.answer('accept', offered);
    return { says: text(`offered.${offered}`), no: [text('decline'), decline], yes: [text('accept'), accept] };
  }
  if (clock && status === 'playing' && table.clock.isStanding.value) return { says: text('standing') };
  const own = offer?.by === table.ownSide.value ? offer : undefined;
  return absence(table) ?? (own && { says: text(`offering.${own.kind}`), no: [t('common.cancel'), decline] });
}

/** The one thing that matters most besides the board: the connection, an offer, or a player who has gone. */
export function Banner({ table }: { table: LiveTable }): JSX.Element {
  const news = newsOf(table);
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
