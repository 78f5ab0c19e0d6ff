import type { Batch } from '../wasm/records';
import type { Opening } from './records-worker';

const UNREADABLE: Batch = { games: [], problems: [{ line: 0, cause: { kind: 'unreadable' } }] };

/** The games of a file, a batch at a time. The next is read only when the last has been dealt with. */
export async function* batches(opening: Opening): AsyncGenerator<Batch> {
  const worker = new Worker(new URL('./records-worker.ts', import.meta.url));
  const next = (): Promise<Batch | undefined> =>
    new Promise((resolve) => {
      worker.onmessage = ({ data }: MessageEvent<Batch | undefined>) => resolve(data);
      worker.onerror = () => resolve(undefined);
      worker.postMessage(opening);
    });
  try {
    let batch = await next();
    for (; batch && batch.games.length + batch.problems.length > 0; batch = await next()) yield batch;
    if (!batch) yield UNREADABLE;
  } finally {
    worker.terminate();
  }
}
