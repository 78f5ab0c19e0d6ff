/** Runs the engine away from the page, so that the page never stalls. */
import { simd } from 'wasm-feature-detect';
import * as scalarBundle from '../wasm/engine_scalar';
import * as simdBundle from '../wasm/engine_simd';
import levelsAddress from '../wasm/networks/levels.mknn?url';
import sianAddress from '../wasm/networks/sian.mknn?url';
import type { NetworkName, Questions, Reply, Request } from './protocol';

const addresses: Record<NetworkName, string> = { levels: levelsAddress, sian: sianAddress };
const computers: Partial<Record<NetworkName, Promise<scalarBundle.Computer>>> = {};

const bundle = simd().then(async (hasSimd) => {
  const chosen = hasSimd ? simdBundle : scalarBundle;
  await chosen.default();
  return chosen;
});

async function download(address: string): Promise<Uint8Array> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

function computer(network: NetworkName): Promise<scalarBundle.Computer> {
  return (computers[network] ??= Promise.all([bundle, download(addresses[network])]).then(
    ([{ Computer }, bytes]) => new Computer(bytes),
  ));
}

type Answers = {
  [Name in keyof Questions]: (...parameters: Parameters<Questions[Name]>) => Promise<ReturnType<Questions[Name]>>;
};

const answers: Answers = {
  load: async () => Boolean(await computer('levels')),
  play: async (record, step, seed) => (await computer('levels')).play(record, step, seed),
  think: async (record, milliseconds, network) => (await computer(network)).think(record, milliseconds),
  acceptsDraw: async (record) => (await computer('levels')).acceptsDraw(record),
};

async function reply<Name extends keyof Questions>({ id, name, parameters }: Request<Name>): Promise<Reply> {
  try {
    return { id, answer: await answers[name](...parameters) };
  } catch (error) {
    return { id, error: String(error) };
  }
}

addEventListener(
  'message',
  ({ data }: MessageEvent<Request>) => void reply(data).then((answer) => postMessage(answer)),
);
