import type { JSX } from 'preact';
import { AccountScreen } from '../account/AccountScreen';
import { Score } from '../games/Score';
import { t } from '../i18n';
import { server } from '../server/request';
import { LeaderboardScreen } from './LeaderboardScreen';
import { ReplayScreen } from './ReplayScreen';

/** The screens that need a server. */
export function OnlineScreen({
  screen,
  id,
}: {
  screen: 'leaderboard' | 'replay' | 'account';
  id?: string;
}): JSX.Element {
  if (server.value.presence === 'absent') {
    return (
      <>
        <h1>{t('leaderboard.title')}</h1>
        <p>{t('server.absent')}</p>
        <Score />
      </>
    );
  }
  if (screen === 'replay') return <ReplayScreen seed={id ?? ''} />;
  return screen === 'account' ? <AccountScreen /> : <LeaderboardScreen />;
}
