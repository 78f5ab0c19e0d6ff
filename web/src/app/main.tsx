import '../platform/older';
// The common styles come first, so that each screen's own can override them.
import '../ui/base.css';
import '../ui/controls.css';
import { render, type JSX } from 'preact';
import { withSquares } from '../chess/notation/squares';
import { startBackground } from '../data/background';
import { owner } from '../data/owner';
import { switchTo } from '../data/players';
import { preferencesOf } from '../data/preferences';
import { App } from './App';
import { followLanguage } from '../ui/i18n';
import { keepCollectingGames } from '../data/live/collect';
import { prepareOffline } from '../platform/offline/offline';
import { loadRules } from '../platform/rules';
import { learnPersistence } from '../platform/storage/database';
import { ignoreSecondTaps } from '../ui/secondTap';
import { followTheme } from './theme';
import { followHeading } from './title';

/** Said in all three languages, since the messages may be what failed to load. */
function LoadFailure(): JSX.Element {
  return (
    <main class="page notice-page" role="alert">
      <p lang="km">មិនអាចបើក Mekong បានទេ។ សូមពិនិត្យអ៊ីនធឺណិត ឬដំឡើងកម្មវិធីរុករកថ្មី រួចផ្ទុកឡើងវិញ។</p>
      <p lang="th">เปิด Mekong ไม่ได้ โปรดตรวจสอบการเชื่อมต่อหรืออัปเดตเบราว์เซอร์ แล้วโหลดใหม่</p>
      <p lang="en">Mekong could not start. Check the connection or update the browser, then reload.</p>
    </main>
  );
}

async function start(root: HTMLElement): Promise<void> {
  // A link's query is only for its preview in a chat, and would stay in the address of every later screen.
  if (/[?&](game|player)=/.test(location.search))
    history.replaceState(history.state, '', location.pathname + location.hash);
  await preferencesOf().load();
  learnPersistence();
  followTheme();
  ignoreSecondTaps();
  try {
    await Promise.all([loadRules(), followLanguage(withSquares), switchTo(owner.peek())]);
  } catch (error) {
    console.error(error);
    render(<LoadFailure />, root);
    return;
  } finally {
    document.getElementById('splash')?.remove();
  }
  followHeading(root);
  render(<App />, root);
  keepCollectingGames();
  await Promise.all([prepareOffline(), startBackground()]);
}

// Otherwise `before.js` has said what is needed.
if (!document.documentElement.classList.contains('too-old'))
  void start(document.getElementById('app') ?? document.body);
