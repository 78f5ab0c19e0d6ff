/** The start of the page that other sites may frame. It loads no player, and asks the API nothing. */
import '../platform/older';
import '../ui/base.css';
import '../ui/controls.css';
import { render } from 'preact';
import { loadRules } from '../platform/rules';
import { loadMessages, speakOnly, t } from '../ui/i18n';
import { preferredLanguage } from '../ui/i18n/languages';

// It hears nothing from the app's tabs. In a sandbox, older browsers would refuse the real channel anyway.
Object.assign(window, { BroadcastChannel: EventTarget });

async function start(): Promise<void> {
  const query = new URLSearchParams(location.search);
  document.documentElement.classList.toggle('dark', query.get('theme') === 'dark');
  speakOnly(preferredLanguage([query.get('lang') ?? '', ...navigator.languages]));
  const [{ Embed }, hasRecords] = await Promise.all([
    import('../features/embed/Embed'),
    import('../platform/records/bundle').then(({ loadRecords }) => loadRecords()),
    loadRules(),
  ]);
  await loadMessages();
  document.title = t('app.title');
  const show = (): void =>
    render(
      hasRecords ? <Embed key={location.hash} address={location.hash.slice(1)} /> : t('app.loadFailed'),
      document.body,
    );
  addEventListener('hashchange', show);
  show();
}

void start();
