/** The page's side of the two workers. */
import { signal } from '@preact/signals';
import type { LevelQuestions, Questions, Reply, Request, SianQuestions, Work } from './protocol';

/** For how many seconds a worker that owes an answer may say nothing. It is twice Sian's longest search. */
const PATIENCE = 20;

interface Waiting {
  request: Request;
  resolve: (answer: unknown) => void;
  reject: (error: Error) => void;
  hasCrashed?: boolean;
}

class Client<Q extends Questions<Q>> {
  readonly work = signal<Work | undefined>(undefined);
  /** In the order in which the worker answers. */
  private readonly waiting: Waiting[] = [];
  private worker: Worker | undefined;
  private patience = PATIENCE;
  private watchdog: ReturnType<typeof setInterval> | undefined;

  constructor(private readonly create: () => Worker) {}

  /** A question that crashes its worker is put to a fresh one, and fails only if that crashes too. */
  ask<Name extends keyof Q & string>(name: Name, ...parameters: Parameters<Q[Name]>): Promise<ReturnType<Q[Name]>> {
    return new Promise((resolve, reject) => {
      this.send({ request: { name, parameters }, resolve: resolve as Waiting['resolve'], reject });
    });
  }

  /** Ends the worker and fails what it was asked. The next question starts a fresh one. */
  stop(): void {
    for (const { reject } of this.end()) reject(new Error('stopped'));
  }

  private send(question: Waiting): void {
    try {
      (this.worker ??= this.start()).postMessage(question.request);
      if (this.waiting.push(question) === 1) this.watch();
    } catch (error) {
      question.reject(new Error(String(error)));
    }
  }

  private start(): Worker {
    const worker = this.create();
    worker.onerror = (event) => {
      event.preventDefault();
      this.recover(event.message);
    };
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ('error' in data) this.recover(data.error);
      else if ('work' in data) this.work.value = data.work;
      else if ('answer' in data) this.waiting.shift()?.resolve(data.answer);
      this.watch();
    };
    return worker;
  }

  /** Returns the questions that are left unanswered. */
  private end(): Waiting[] {
    if (this.worker) this.worker.onerror = this.worker.onmessage = null;
    this.worker?.terminate();
    clearInterval(this.watchdog);
    this.worker = this.work.value = undefined;
    return this.waiting.splice(0);
  }

  private recover(why: string): void {
    console.warn(`A worker failed: ${why}`);
    const [current, ...later] = this.end();
    if (current?.hasCrashed) current.reject(new Error(why));
    else if (current) this.send({ ...current, hasCrashed: true });
    for (const question of later) this.send(question);
  }

  /** No event tells of a worker that the system has killed. Ticks are counted, since a sleeping phone skips them. */
  private watch(): void {
    clearInterval(this.watchdog);
    if (this.waiting.length === 0) return;
    let seconds = 0;
    this.watchdog = setInterval(() => {
      if (++seconds < this.patience) return;
      // The device may only be very slow.
      this.patience *= 2;
      this.recover('it went silent');
    }, 1000);
  }
}

export const engine = new Client<LevelQuestions>(() => new Worker(new URL('./worker.ts', import.meta.url)));
export const sian = new Client<SianQuestions>(() => new Worker(new URL('./sian-worker.ts', import.meta.url)));
