/** What the two workers have in common. */
import { simd } from 'wasm-feature-detect';
import type { Questions, Reply, Request, Work } from './protocol';

type Answers<Q extends Questions<Q>> = {
  [Name in keyof Q]: (...parameters: Parameters<Q[Name]>) => Promise<ReturnType<Q[Name]>>;
};

/** Whichever of the two bundles this device can run, ready for use, and the network at this address. */
export async function load<Bundle extends { default: () => Promise<unknown> }>(
  bundles: Record<'simd' | 'scalar', Bundle>,
  network: string,
): Promise<[Bundle, Uint8Array]> {
  const bundle = (await simd()) ? bundles.simd : bundles.scalar;
  const [response] = await Promise.all([fetch(network), bundle.default()]);
  if (!response.ok) throw new Error(`${network}: ${response.status}`);
  return [bundle, new Uint8Array(await response.arrayBuffer())];
}

export function report(work: Work | undefined): void {
  postMessage({ work } satisfies Reply);
}

/** Answers the page's questions, one at a time. */
export function serve<Q extends Questions<Q>>(answers: Answers<Q>): void {
  const reply = async ({ id, name, parameters }: Request): Promise<Reply> => {
    try {
      return { id, answer: await answers[name as keyof Q](...(parameters as never)) };
    } catch (error) {
      return { id, error: String(error) };
    }
  };
  let queue = Promise.resolve();
  addEventListener('message', ({ data }: MessageEvent<Request>) => {
    queue = queue.then(async () => postMessage(await reply(data)));
  });
}
