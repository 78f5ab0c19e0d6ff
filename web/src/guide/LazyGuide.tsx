import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { language, t } from '../i18n';
import type { Language } from '../i18n/languages';
import type { GuideScreen } from './GuideScreen';

type Messages = Record<string, string>;

const loaders: Record<Language, () => Promise<{ default: Messages }>> = {
  en: () => import('./messages/en.json'),
  km: () => import('./messages/km.json'),
  th: () => import('./messages/th.json'),
};

/** The first game does not need the guide, so it is fetched when it is opened. */
export function LazyGuide({ topic }: { topic?: string }): JSX.Element | undefined {
  const [loaded, setLoaded] = useState<{ Screen: typeof GuideScreen; messages: Messages } | 'failed'>();
  const wanted = language();
  useEffect(() => {
    Promise.all([import('./GuideScreen'), loaders[wanted]()]).then(
      ([{ GuideScreen }, messages]) => setLoaded({ Screen: GuideScreen, messages: messages.default }),
      () => setLoaded('failed'),
    );
  }, [wanted]);

  if (loaded !== 'failed') return loaded && <loaded.Screen topicId={topic} messages={loaded.messages} />;
  return (
    <>
      <p role="alert">{t('app.loadFailed')}</p>
      <button class="button" onClick={() => location.reload()}>
        {t('common.retry')}
      </button>
    </>
  );
}
