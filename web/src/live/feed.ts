import { batch, signal } from '@preact/signals';
import type { Color } from '../rules/types';
import type { Connection, Watcher } from './connection';
import type { Command, LiveGame, Message } from './protocol';

const BUSY_PAUSE = 1000;

export interface Snapshot {
  game: LiveGame;
  seat?: Color;
  /** When it came, by `performance.now()`. */
  at: number;
}

/** One game as the server last told it, and the player's own actions that the server has yet to acknowledge. */
export class Feed implements Watcher {
  readonly latest = signal<Snapshot | undefined>(undefined);
  /** They go one at a time, each with the step that it follows. */
  readonly unacknowledged = signal<readonly string[]>([]);
  /** The code of the last refusal that the player should hear of. */
  readonly refusal = signal<{ code: string } | undefined>(undefined);
  private lastSent: 'action' | 'command' | undefined;

  constructor(
    readonly connection: Connection,
    readonly id: string,
    readonly code: string | undefined,
  ) {
    connection.watch(id, this);
  }

  play(...actions: string[]): void {
    const wasIdle = this.unacknowledged.peek().length === 0;
    this.unacknowledged.value = [...this.unacknowledged.peek(), ...actions];
    if (wasIdle) this.resume();
  }

  tell(command: Command): void {
    this.lastSent = 'command';
    if (!this.connection.command(this.id, command)) this.refusal.value = { code: 'offline' };
  }

  /** The step that the game will be at once the server has the player's actions. */
  get step(): number {
    return (this.latest.peek()?.game.step ?? 0) + this.unacknowledged.peek().length;
  }

  resume(): void {
    const [[action], game] = [this.unacknowledged.peek(), this.latest.peek()?.game];
    if (!action || !game) return;
    this.lastSent = 'action';
    this.connection.command(this.id, { type: 'play', step: game.step, action });
  }

  hear(message: Exclude<Message, { type: 'pong' }>): void {
    if (message.type === 'game') this.adopt({ game: message.game, seat: message.seat, at: performance.now() });
    else this.refused(message.code);
  }

  private adopt(next: Snapshot): void {
    const [before, { game }, [first, ...rest]] = [this.latest.peek()?.game, next, this.unacknowledged.peek()];
    if (before && game.version < before.version) return;
    const hasStepped = game.step !== before?.step;
    // The rest still make sense only if the first is all that has happened.
    const wasFirst = before && game.step === before.step + 1 && game.actions[before.actions.length] === first;
    batch(() => {
      if (hasStepped || game.status !== 'playing' || !next.seat) this.unacknowledged.value = wasFirst ? rest : [];
      this.latest.value = next;
      if (hasStepped) this.resume();
    });
  }

  private refused(code: string): void {
    if (code === 'busy') {
      // It may have been the watching that was refused.
      setTimeout(() => {
        this.connection.watch(this.id, this);
        this.resume();
      }, BUSY_PAUSE);
    } else if (code === 'illegal' || code === 'not-allowed') {
      this.unacknowledged.value = [];
    }
    // An action is stale when it was sent twice or too late, and the game's next state settles that.
    if (code !== 'stale' || this.lastSent === 'command') this.refusal.value = { code };
  }
}
