import type { JSX } from 'preact';
import { Score } from '../../chess/score/Score';
import { server } from '../../platform/api/request';
import { AccountScreen } from './account/AccountScreen';
import { LeaderboardScreen } from './leaderboard/LeaderboardScreen';
import { ReplayScreen } from './leaderboard/ReplayScreen';
import { PublicPage } from './page/PublicPage';
import { text } from './text';

/** The screens that need a server. */
export function OnlineScreen({
  screen,
  id,
}: {
  screen: 'leaderboard' | 'replay' | 'account' | 'player';
  id?: string;
}): JSX.Element {
  if (server.value.presence === 'absent') {
    return (
      <>
        <h1>{text('leaderboard.title')}</h1>
        <p>{text('server.absent')}</p>
        <Score />
      </>
    );
  }
  if (screen === 'player') return <PublicPage name={id ?? ''} />;
  if (screen === 'replay') return <ReplayScreen seed={id ?? ''} />;
  return screen === 'account' ? <AccountScreen returns={id === 'return'} /> : <LeaderboardScreen />;
}
