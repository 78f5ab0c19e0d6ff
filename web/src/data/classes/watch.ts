/** Following something of a class as it changes. */
import type { Stamp } from '../../platform/api/generated';
import { request, type Answer } from '../../platform/api/request';

/** In milliseconds. The pause keeps something before the server that answers at once from being asked without end. */
const [LEAST_BETWEEN, RETRY_AFTER] = [100, 4000];

/**
 * Keeps one request waiting at the server, while the app is on the screen. `onAnswer` gets the first answer, each
 * change, and each failure. The function that this gives stops it.
 */
export function watch<T extends Stamp>(
  path: string,
  account: string,
  onAnswer: (answer: Answer<T>) => void,
): () => void {
  let running = new AbortController();
  const ask = async (stop: AbortSignal, tag: string): Promise<void> => {
    const answer = await request<T | undefined>('GET', `${path}?tag=${tag}`, undefined, account, stop);
    if (stop.aborted) return;
    if (!answer.ok) onAnswer(answer);
    else if (answer.value) onAnswer({ ok: true, value: answer.value });
    const next = answer.ok ? (answer.value?.tag ?? tag) : '';
    setTimeout(() => stop.aborted || void ask(stop, next), answer.ok ? LEAST_BETWEEN : RETRY_AFTER);
  };
  const restart = (): void => {
    running.abort();
    running = new AbortController();
    if (!document.hidden) void ask(running.signal, '');
  };
  restart();
  addEventListener('online', restart);
  document.addEventListener('visibilitychange', restart);
  return () => {
    running.abort();
    removeEventListener('online', restart);
    document.removeEventListener('visibilitychange', restart);
  };
}
