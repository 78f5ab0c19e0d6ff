/** What the two workers have in common. */
import { simd } from 'wasm-feature-detect';
import { unpack } from './packing';
import type { Questions, Reply, Request, Work } from './protocol';

/** How often a worker that waits, as for a slow download, shows that it has not died. */
const SAY_ALIVE_EVERY = 5000;

type Answers<Q extends Questions<Q>> = {
  [Name in keyof Q]: (...parameters: Parameters<Q[Name]>) => Promise<ReturnType<Q[Name]>>;
};

/** Gives `create` whichever of the two bundles this device can run, and the network at this address. */
export function load<Bundle extends { default: () => Promise<unknown> }, Created>(
  bundles: Record<'simd' | 'scalar', Bundle>,
  network: string,
  create: (bundle: Bundle, network: Uint8Array) => Created,
): () => Promise<Created> {
  const fetchBoth = async (): Promise<Created> => {
    const bundle = (await simd()) ? bundles.simd : bundles.scalar;
    const [response] = await Promise.all([fetch(network), bundle.default()]);
    if (!response.ok) throw new Error(`${network}: ${response.status}`);
    return create(bundle, unpack(new Uint8Array(await response.arrayBuffer())));
  };
  // Not before a question comes, so that a failure has somebody to go to.
  let loading: Promise<Created> | undefined;
  return () => (loading ??= fetchBoth());
}

export function report(work: Work | undefined): void {
  postMessage({ work } satisfies Reply);
}

/** Answers the page's questions, one at a time. */
export function serve<Q extends Questions<Q>>(answers: Answers<Q>): void {
  const reply = async ({ name, parameters }: Request): Promise<Reply> => {
    const timer = setInterval(() => postMessage({ isAlive: true } satisfies Reply), SAY_ALIVE_EVERY);
    try {
      return { answer: await answers[name as keyof Q](...(parameters as never)) };
    } catch (error) {
      return { error: String(error) };
    } finally {
      clearInterval(timer);
    }
  };
  let queue = Promise.resolve();
  addEventListener('message', ({ data }: MessageEvent<Request>) => {
    queue = queue.then(async () => postMessage(await reply(data)));
  });
}
