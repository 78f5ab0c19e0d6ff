import type { JSX } from 'preact';
import { accountOf, ownerOfAccount } from '../../data/account';
import type { SavedGame } from '../../data/games/saved';
import { delays, isWin, type Win } from '../../data/wins';
import { server } from '../../platform/api/request';
import { failureText } from '../../ui/failure';
import { t } from '../../ui/i18n';
import { paths } from '../../ui/route';

function statusOf({ id, verdict, opponent: { owner } }: Win): string {
  if (!owner) return t(verdict && verdict !== 'recorded' ? `win.${verdict}` : 'win.guest');
  // The account may have been renamed since.
  const player = ownerOfAccount(owner.id);
  const { name, state } = player ? accountOf(player).value : { ...owner, state: 'out' };
  if (verdict && state !== 'gone') return t(`win.${verdict}`, { name });
  if (state !== 'in') return t('win.owner', { name });
  const delay = delays.value.get(id);
  if (!delay) return t('win.sending');
  return delay.failure.cause === delay.why
    ? t(`win.${delay.why}`)
    : t('win.waiting', { why: failureText(delay.failure) });
}

/** Whether a win is waiting, recorded or refused, and why. `invites` offers a guest to sign in instead. */
export function WinStatus({ game, invites }: { game: SavedGame; invites?: boolean }): JSX.Element | null {
  if (!isWin(game) || server.value.presence === 'absent') return null;
  return invites && !game.opponent.owner ? (
    <a class="link invitation" href={paths.account}>
      {t('wins.invite')}
    </a>
  ) : (
    <small>{statusOf(game)}</small>
  );
}
