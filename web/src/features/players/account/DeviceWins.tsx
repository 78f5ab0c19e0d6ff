import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { strengthName } from '../../../chess/opponents/creatures';
import { WinStatus } from '../../../chess/score/WinStatus';
import { account, signedInId } from '../../../data/account';
import { fullMoves } from '../../../data/games/listing';
import { ownWins, giveTo, guestWins } from '../../../data/wins';
import { t } from '../../../ui/i18n';
import { dateText } from '../../../ui/i18n/date';
import { paths } from '../../../ui/route';
import { text } from '../text';

const RECORDED_SHOWN = 3;

/** The account that has said "not now" since the app was opened. */
const declinedBy = signal<string | undefined>(undefined);

/** Guest wins may be someone else's, so they are added only after asking. */
export function asksAboutWins(): boolean {
  return !!signedInId.value && guestWins.value.length > 0 && declinedBy.value !== signedInId.value;
}

export function Claim(): JSX.Element | null {
  const [owner, wins] = [account.value, guestWins.value];
  if (!owner || !asksAboutWins()) return null;
  return (
    <section class="card claim">
      <p>{text('wins.claim', { wins: wins.length, name: owner.name })}</p>
      <div class="buttons">
        <button class="button" onClick={() => (declinedBy.value = owner.id)}>
          {text('wins.notNow')}
        </button>
        <button class="button primary" onClick={() => giveTo(owner, wins)}>
          {text('wins.claimAll')}
        </button>
      </div>
    </section>
  );
}

/** Every win that waits or was refused, and the latest few that are recorded. The rest are among the games. */
export function DeviceWins(): JSX.Element | null {
  const wins = ownWins.value.filter(({ verdict }, index) => verdict !== 'recorded' || index < RECORDED_SHOWN);
  return wins.length === 0 ? null : (
    <section class="group">
      <h2>{text('wins.title')}</h2>
      <ul class="rows card">
        {wins.map((win) => (
          <li key={win.id} class="row">
            <a class="grow win" href={paths.game(win.id)}>
              {t('score.bestResult', { level: strengthName(win.opponent), moves: fullMoves(win) })} ·{' '}
              {dateText(win.updatedAt)}
              <WinStatus game={win} />
            </a>
            {signedInId.value && guestWins.value.includes(win) && (
              <button class="link" onClick={() => giveTo(account.value, [win])}>
                {text('wins.claimOne')}
              </button>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
