import { useEffect, useState } from 'preact/hooks';
import init from '../wasm/records';

let loading: Promise<unknown> | undefined;

/** Fetches the records bundle for the page, and says whether it could. After a failure, the next call tries again. */
export async function loadRecords(): Promise<boolean> {
  try {
    await (loading ??= init());
    return true;
  } catch (error) {
    console.error(error);
    loading = undefined;
    return false;
  }
}

export function useBundle(): 'loading' | 'ready' | 'failed' {
  const [state, setState] = useState<ReturnType<typeof useBundle>>('loading');
  useEffect(() => void loadRecords().then((isLoaded) => setState(isLoaded ? 'ready' : 'failed')), []);
  return state;
}
