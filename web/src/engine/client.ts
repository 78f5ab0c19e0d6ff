/** The page's side of the two workers. */
import { signal } from '@preact/signals';
import type { LevelQuestions, Questions, Reply, Request, SianQuestions, Work } from './protocol';

interface Waiting {
  resolve: (answer: unknown) => void;
  reject: (error: Error) => void;
}

class Client<Q extends Questions<Q>> {
  readonly work = signal<Work | undefined>(undefined);
  private readonly waiting = new Map<number, Waiting>();
  private worker: Worker | undefined;
  private lastId = 0;

  constructor(private readonly create: () => Worker) {}

  ask<Name extends keyof Q & string>(name: Name, ...parameters: Parameters<Q[Name]>): Promise<ReturnType<Q[Name]>> {
    return new Promise((resolve, reject) => {
      const request: Request = { id: ++this.lastId, name, parameters };
      (this.worker ??= this.start()).postMessage(request);
      this.waiting.set(request.id, { resolve: resolve as Waiting['resolve'], reject });
    });
  }

  /** Ends the worker and fails what it was asked. The next question starts a fresh one. */
  stop(why = 'stopped'): void {
    this.worker?.terminate();
    this.worker = this.work.value = undefined;
    for (const { reject } of this.waiting.values()) reject(new Error(why));
    this.waiting.clear();
  }

  private start(): Worker {
    const worker = this.create();
    worker.onerror = (event) => this.stop(event.message);
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ('work' in data) {
        this.work.value = data.work;
      } else if ('error' in data) {
        this.stop(data.error);
      } else {
        this.waiting.get(data.id)?.resolve(data.answer);
        this.waiting.delete(data.id);
      }
    };
    return worker;
  }
}

export const engine = new Client<LevelQuestions>(() => new Worker(new URL('./worker.ts', import.meta.url)));
export const sian = new Client<SianQuestions>(() => new Worker(new URL('./sian-worker.ts', import.meta.url)));
