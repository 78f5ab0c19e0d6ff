import { signal } from '@preact/signals';
import { compareWithServer } from '../../../data/signing';
import type { Command, Message, Request } from '../../../platform/api/generated';
import { caller, request, type Failure } from '../../../platform/api/request';

const PING_EVERY = 3000;
/** How long a socket may take to answer. */
const PATIENCE = 4000;
/** A network so slow that no socket opens in that time gets longer with each try, up to this. */
const MOST_PATIENCE = 10_000;
const RETRY_WITHIN = 2000;
/** The pauses grow to this, which is well within the time that clocks stand after a fault of the server. */
const LONGEST_PAUSE = 5000;
/** Why the socket is refused is asked at every so many failures in a row. */
const ASK_WHY_EVERY = 3;

export type Refusal = Pick<Failure, 'code' | 'cause'>;

export interface Watcher {
  code?: string;
  hear: (message: Exclude<Message, { type: 'pong' }>) => void;
  /** The game is being watched through a new socket, so whatever was sent before may have been lost. */
  resume: () => void;
}

/** One socket for the games on a screen. It notices when it has died, and opens another. */
export class Connection {
  readonly state = signal<'opening' | 'up' | 'down'>('opening');
  /** Why it is down, if the server or a proxy has said. */
  readonly refusal = signal<Refusal | undefined>(undefined);
  private failures = 0;
  private readonly watchers = new Map<string, Watcher>();
  private socket: WebSocket | undefined;
  private patience = PATIENCE;
  private pause = RETRY_WITHIN;
  private heardAt = 0;
  private pingTimer: number | undefined;
  /** For giving up on the socket, or while there is none, for opening the next. */
  private deadline: number | undefined;

  /** Stays connected until the returned function is called. */
  start(): () => void {
    const stop = new AbortController();
    const wake = (): void => {
      const isFresh = this.state.peek() === 'up' && Date.now() - this.heardAt < PING_EVERY + 500;
      if (!document.hidden && !isFresh) this.open();
    };
    addEventListener('online', () => this.open(), { signal: stop.signal });
    document.addEventListener('visibilitychange', wake, { signal: stop.signal });
    this.open();
    return () => {
      stop.abort();
      this.close();
    };
  }

  watch(game: string, watcher: Watcher): void {
    this.watchers.set(game, watcher);
    this.send({ type: 'watch', game, code: watcher.code });
  }

  /** Says whether it was sent, which is not yet that it has arrived. */
  command(game: string, command: Command): boolean {
    return this.send({ type: 'do', game, command });
  }

  private send(message: Request): boolean {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(JSON.stringify(message));
    return true;
  }

  private open(): void {
    this.close();
    const socket = new WebSocket(
      new URL(`api/v1/live/socket?account=${caller.account ?? 'guest'}`, location.href).href.replace(/^http/, 'ws'),
    );
    this.socket = socket;
    socket.onopen = () => {
      this.patience = PATIENCE;
      this.expectWithin(PATIENCE);
      for (const [game, watcher] of this.watchers) {
        watcher.resume();
        this.watch(game, watcher);
      }
      this.send({ type: 'ping' });
    };
    socket.onmessage = ({ data }: MessageEvent<string>) => this.hear(JSON.parse(data) as Message);
    socket.onclose = () => {
      this.retry();
      if (++this.failures % ASK_WHY_EVERY === 0) void this.askWhy();
    };
    this.deadline = window.setTimeout(() => {
      this.patience = Math.min(MOST_PATIENCE, this.patience + 1000);
      this.retry();
    }, this.patience);
  }

  private hear(message: Message): void {
    if (message.type === 'refused' && !message.game) {
      this.socketRefused(message);
      return;
    }
    this.heardAt = Date.now();
    this.pause = RETRY_WITHIN;
    this.failures = 0;
    this.refusal.value = undefined;
    this.state.value = 'up';
    this.expectWithin(PING_EVERY + PATIENCE);
    // Each pong sets off the next ping, because browsers slow a repeating timer in a hidden tab to once a minute.
    if (message.type === 'pong') this.pingTimer = window.setTimeout(() => this.send({ type: 'ping' }), PING_EVERY);
    else this.watchers.get((message.type === 'game' ? message.game.id : message.game) ?? '')?.hear(message);
  }

  /** A refusal that names no game is about the socket, which the server then closes. */
  private socketRefused(refusal: Extract<Message, { type: 'refused' }>): void {
    this.retry();
    this.refusal.value = refusal;
    if (refusal.code !== 'signed-out') return;
    void compareWithServer();
    for (const watcher of this.watchers.values()) watcher.hear(refusal);
  }

  /** A browser hides why a socket was refused, but a plain request to its address meets the same refusal. */
  private async askWhy(): Promise<void> {
    const answer = await request('GET', 'live/socket');
    const isRefused = !answer.ok && answer.status >= 429;
    if (this.state.peek() === 'down') this.refusal.value = isRefused ? answer : undefined;
  }

  private expectWithin(time: number): void {
    clearTimeout(this.deadline);
    this.deadline = window.setTimeout(() => this.retry(), time);
  }

  /** After a random pause, so that a whole class does not come back at the same instant. */
  private retry(): void {
    this.close();
    this.state.value = 'down';
    this.deadline = window.setTimeout(() => this.open(), this.pause * (0.15 + 0.85 * Math.random()));
    this.pause = Math.min(LONGEST_PAUSE, this.pause + 200);
  }

  private close(): void {
    clearTimeout(this.pingTimer);
    clearTimeout(this.deadline);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
  }
}
