import type { Questions, Reply, Request } from './protocol';

interface Waiting {
  resolve: (answer: unknown) => void;
  reject: (error: Error) => void;
}

const waiting = new Map<number, Waiting>();
let worker: Worker | undefined;
let lastId = 0;

/** Ends the worker and fails what it was asked. The next question starts a fresh one. */
export function stopEngine(why = 'stopped'): void {
  worker?.terminate();
  worker = undefined;
  for (const { reject } of waiting.values()) reject(new Error(why));
  waiting.clear();
}

function startWorker(): Worker {
  const started = new Worker(new URL('./worker.ts', import.meta.url));
  started.onerror = (event) => stopEngine(event.message);
  started.onmessage = ({ data }: MessageEvent<Reply>) => {
    if ('error' in data) {
      stopEngine(data.error);
    } else {
      waiting.get(data.id)?.resolve(data.answer);
      waiting.delete(data.id);
    }
  };
  return started;
}

export function askEngine<Name extends keyof Questions>(
  name: Name,
  ...parameters: Parameters<Questions[Name]>
): Promise<ReturnType<Questions[Name]>> {
  return new Promise((resolve, reject) => {
    const request: Request<Name> = { id: ++lastId, name, parameters };
    (worker ??= startWorker()).postMessage(request);
    waiting.set(request.id, { resolve: resolve as Waiting['resolve'], reject });
  });
}
