import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { Alert } from './Alert';
import { loadMessages, t } from './i18n';

/** `fetch` loads it before it is shown. */
export type Lazy<Props> = FunctionComponent<Props> & { fetch: () => void };

/** A part that the first game does not need. It is fetched, with its messages, when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<FunctionComponent<Props>>): Lazy<Props> {
  const loaded = signal<FunctionComponent<Props> | { retry: () => unknown } | undefined>(undefined);
  let loading: Promise<void> | undefined;
  const fetchPart = async (): Promise<void> => {
    // A browser remembers that a module failed until the page is loaded again. Messages can simply be asked for again.
    let retry: () => unknown = () => location.reload();
    try {
      const Part = await load();
      retry = fetchPart;
      loaded.value = undefined;
      await loadMessages();
      loaded.value = Part;
    } catch (error) {
      console.error(error);
      loaded.value = { retry };
    }
  };

  const fetch = (): void => void (loading ??= fetchPart());
  const Shown: FunctionComponent<Props> = (props) => {
    fetch();
    const Part = loaded.value;
    if (!Part) return <p class="fine loading">{t('server.loading')}</p>;
    if (typeof Part === 'function') return <Part {...props} />;
    return (
      <Alert>
        {t('app.loadFailed')}
        <button class="link" onClick={Part.retry}>
          {t('common.retry')}
        </button>
      </Alert>
    );
  };
  return Object.assign(Shown, { fetch });
}
