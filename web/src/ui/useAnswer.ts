import { useEffect, useState } from 'preact/hooks';
import { request, type Answer } from '../platform/api/request';

/** Reads `path`, and again when the connection returns or `revision` changes. Nothing while it is first loading. */
export function useAnswer<T>(path: string, revision: unknown = 0): Answer<T> | undefined {
  const [latest, setLatest] = useState<{ path: string; answer: Answer<T> }>();
  useEffect(() => {
    const stop = new AbortController();
    const load = (): void =>
      void request<T>('GET', path).then((answer) => stop.signal.aborted || setLatest({ path, answer }));
    load();
    addEventListener('online', load, { signal: stop.signal });
    return () => stop.abort();
  }, [path, revision]);
  return latest?.path === path ? latest.answer : undefined;
}
