/** Reads a file away from the page. Each message is answered with the next batch, or with nothing on a failure. */
import type { Variant } from '../rules/types';
import init, { Import } from '../wasm/records';

export interface Opening {
  file: Blob;
  variant?: Variant;
}

/** Few enough that storing them does not make a slow phone stutter. */
const MOVES_A_BATCH = 4000;

let opened: Promise<Import> | undefined;

async function open({ file, variant }: Opening): Promise<Import> {
  const [bytes] = await Promise.all([file.arrayBuffer(), init()]);
  return new Import(new Uint8Array(bytes), variant);
}

addEventListener('message', ({ data }: MessageEvent<Opening>) => {
  (opened ??= open(data))
    .then((games) => postMessage(games.next(MOVES_A_BATCH)))
    .catch((error: unknown) => {
      console.error(error);
      postMessage(undefined);
    });
});
