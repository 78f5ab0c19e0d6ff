import { batch, signal } from '@preact/signals';
import { account } from '../../../data/account';
import { addNews, dailyGames, keepDaily } from '../../../data/live/daily';
import { addedActions, keepUnsent, stillToSend, unsentActions } from '../../../data/live/unsent';
import { owner } from '../../../data/owner';
import type { Command, LiveGame, Message } from '../../../platform/api/generated';
import type { Color } from '../../../platform/rules/types';
import type { Connection, Refusal, Watcher } from './connection';

const BUSY_PAUSE = 1000;

export interface Snapshot {
  game: LiveGame;
  seat?: Color;
  /** When it came, by `performance.now()`. */
  at: number;
}

/** Whether a resignation, an offer or an acceptance has yet to take effect, and still can at `step`. */
function isOutstanding(command: Command, { game, seat }: Snapshot, step: number): boolean {
  if (command.type === 'resign') return game.status === 'playing';
  if (command.type !== 'offer' && command.type !== 'accept') return false;
  const isOpen = command.kind === 'rematch' ? !game.rematch : game.status === 'playing';
  const isMade = command.type === 'offer' && game.offer?.by === seat && game.offer?.kind === command.kind;
  return isOpen && !isMade && command.step === step;
}

/** One game as the server last told it, and the player's own actions that the server has yet to acknowledge. */
export class RemoteGame implements Watcher {
  readonly latest = signal<Snapshot | undefined>(undefined);
  /** They go one at a time, each with the step that it follows, and are kept through a reload. */
  readonly unacknowledged = signal<readonly string[]>([]);
  /** The last refusal that the player should hear of. */
  readonly refusal = signal<Refusal | undefined>(undefined);
  private lastSent: 'action' | 'command' | undefined;
  /** The last command, until the game shows it. A socket can be dead for seconds before that is noticed. */
  private unconfirmed: Command | undefined;
  /** Whether this socket has told the game's state. Its first is believed even if older: a backup may have been restored. */
  private isCurrent = false;
  private busyTimer: ReturnType<typeof setTimeout> | undefined;
  private readonly player = owner.peek();

  constructor(
    readonly connection: Connection,
    readonly id: string,
    readonly code: string | undefined,
  ) {
    // A daily game is shown as it was last known, until the server has told it.
    const kept = dailyGames.peek().find(({ game }) => game.id === id);
    const isBehind = kept && kept.game.step < (unsentActions(id, kept.seat)?.after.step ?? 0);
    if (kept && !isBehind)
      this.adopt({ game: kept.game, seat: kept.seat, at: performance.now() - (Date.now() - kept.at) });
    this.resume();
    connection.watch(id, this);
  }

  play(...actions: string[]): void {
    this.unconfirmed = undefined;
    const wasIdle = this.unacknowledged.peek().length === 0;
    this.setUnacknowledged([...this.unacknowledged.peek(), ...actions]);
    if (wasIdle) this.sendAction();
  }

  tell(command: Command): void {
    this.lastSent = 'command';
    const isSent = this.connection.command(this.id, command);
    if (command.type !== 'say') this.unconfirmed = isSent ? command : undefined;
    if (!isSent) this.refusal.value = { code: 'offline', cause: 'offline' };
  }

  /** The step that the game will be at once the server has the player's actions. */
  get step(): number {
    return (this.latest.peek()?.game.step ?? 0) + this.unacknowledged.peek().length;
  }

  resume(): void {
    this.isCurrent = false;
  }

  hear(message: Exclude<Message, { type: 'pong' }>): void {
    if (message.type === 'refused') {
      this.refused(message);
      return;
    }
    this.adopt({ game: message.game, seat: message.seat, at: performance.now() });
    const { game, seat } = this.latest.peek() ?? {};
    if (game && seat && this.player.id === owner.peek().id) keepDaily({ game, seat }, true);
  }

  private setUnacknowledged(actions: readonly string[]): void {
    this.unacknowledged.value = actions;
    const { game, seat } = this.latest.peek() ?? {};
    if (!game || !seat) return;
    // A move that waits keeps the code that it was made with, even if the device has since forgotten the seat.
    const code = this.code ?? unsentActions(this.id, seat)?.by?.code;
    const by = game.daily && { player: this.player.id, code, account: code ? undefined : account.peek()?.id };
    keepUnsent({ game: this.id, seat, after: { step: game.step, actions: game.actions }, actions: [...actions], by });
  }

  private sendAction(): void {
    const [[action], game] = [this.unacknowledged.peek(), this.latest.peek()?.game];
    if (!action || !game || !this.isCurrent) return;
    this.lastSent = 'action';
    this.connection.command(this.id, { type: 'play', step: game.step, action });
  }

  private adopt(next: Snapshot): void {
    const [known, { game, seat }, isFirstState] = [this.latest.peek()?.game, next, !this.isCurrent];
    if (known && game.version < known.version && !isFirstState) return;
    const kept = !known && seat ? unsentActions(this.id, seat) : undefined;
    const [before, waiting] = kept ? [kept.after, kept.actions] : [known, this.unacknowledged.peek()];
    this.isCurrent = true;
    const added = before && addedActions(before, game);
    const rest = before && seat && stillToSend(before, waiting, game);
    if (!rest && waiting.length > 0 && seat && game.daily) addNews(this.player, 'missed', { game, seat });
    batch(() => {
      this.latest.value = next;
      if (waiting.length > 0) this.setUnacknowledged(rest ?? []);
      if (isFirstState || added?.length) this.sendAction();
      if (this.unconfirmed && !isOutstanding(this.unconfirmed, next, this.step)) this.unconfirmed = undefined;
      if (this.unconfirmed && isFirstState) this.tell(this.unconfirmed);
    });
  }

  private refused({ code, cause }: Refusal): void {
    if (code === 'busy') {
      // It may have been the watching that was refused. Its answer sets off the action again.
      clearTimeout(this.busyTimer);
      this.busyTimer = setTimeout(() => {
        this.resume();
        this.connection.watch(this.id, this);
      }, BUSY_PAUSE);
    } else if (code === 'illegal') {
      this.setUnacknowledged([]);
    }
    if (code !== 'busy' && this.lastSent === 'command') this.unconfirmed = undefined;
    // An action is stale when it was sent twice or too late, and the game's next state settles that.
    if (code !== 'stale' || this.lastSent === 'command') this.refusal.value = { code, cause };
  }
}
