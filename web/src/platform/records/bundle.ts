import { useEffect, useState } from 'preact/hooks';
import init from '../wasm/records';

let loading: Promise<unknown> | undefined;

/** Fetches the records bundle for the page. After a failure, the next component to ask tries again. */
export function useBundle(): 'loading' | 'ready' | 'failed' {
  const [state, setState] = useState<ReturnType<typeof useBundle>>('loading');
  useEffect(() => {
    (loading ??= init()).then(
      () => setState('ready'),
      (error: unknown) => {
        console.error(error);
        loading = undefined;
        setState('failed');
      },
    );
  }, []);
  return state;
}
