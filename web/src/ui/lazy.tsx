import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { Alert } from './Alert';
import { loadMessages, t } from './i18n';

/** A part that the first game does not need. It is fetched, with its messages, when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<FunctionComponent<Props>>): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | 'failed' | undefined>(undefined);
  let loading: Promise<void> | undefined;
  const fetchPart = async (): Promise<void> => {
    try {
      const Part = await load();
      await loadMessages();
      loaded.value = Part;
    } catch (error) {
      console.error(error);
      loaded.value = 'failed';
    }
  };

  return function Lazy(props) {
    loading ??= fetchPart();
    const Part = loaded.value;
    if (Part !== 'failed') return Part ? <Part {...props} /> : <p class="fine loading">{t('server.loading')}</p>;
    // A browser remembers that a module failed until the page is loaded again.
    return (
      <Alert>
        {t('app.loadFailed')}
        <button class="link" onClick={() => location.reload()}>
          {t('common.retry')}
        </button>
      </Alert>
    );
  };
}
