/** When syncs run. No screen waits for one. */
import { computed, effect, signal, untracked } from '@preact/signals';
import type { SyncAnswer } from '../../platform/api/generated';
import { request } from '../../platform/api/request';
import { accountOf, changeAccount } from '../account';
import { collectionsOf } from '../library';
import { owner, perOwner, type Owner } from '../owner';
import { believedSeeds, compareWins, dropStandIns } from './recordedWins';
import { batchOf, Sync } from './sync';

/** In milliseconds: after a change, between looks for other devices' changes, and after a failure. */
const [AFTER_CHANGE, LOOK_EVERY, RETRY_AFTER] = [1500, 60_000, 20_000];

export type SyncState = 'syncing' | 'synced' | 'waiting' | 'full' | 'too-large';

class Syncer {
  readonly state = signal<SyncState>('syncing');
  private readonly joinedId = computed(() => accountOf(this.player).value.id);
  readonly sync = computed(() => {
    const id = this.joinedId.value;
    return new Sync(this.player, id, (body) => request<SyncAnswer>('POST', 'sync', body, id));
  });
  private running: Promise<void> | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** The numbers of wins, here and on the server, when they were last compared. */
  private compared = '';

  constructor(private readonly player: Owner) {}

  /** Syncs now, after each change, and whenever the device or the player comes back. */
  start(): void {
    const isIn = computed(() => accountOf(this.player).value.state === 'in');
    const collections = collectionsOf(this.player);
    effect(() => {
      if (isIn.value && (owner.value.id === this.player.id || accountOf(this.player).peek().isBehind))
        void untracked(() => this.now());
    });
    for (const { revision } of collections) revision.subscribe(() => this.afterChange());
    addEventListener('online', () => this.isWanted() && void this.now());
    document.addEventListener('visibilitychange', () => this.isWanted() && void this.now());
  }

  now(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (accountOf(this.player).peek().state !== 'in') return Promise.resolve();
    const fail = (error: unknown): number => {
      console.warn(error);
      this.state.value = 'waiting';
      return RETRY_AFTER;
    };
    return (this.running ??= this.run()
      .catch(fail)
      .then((wait) => {
        this.running = undefined;
        this.timer = setTimeout(() => (this.isWanted() ? void this.now() : (this.timer = undefined)), wait);
      }));
  }

  /** Others on the device are synced only while they have something to send. */
  private isWanted(): boolean {
    return accountOf(this.player).peek().isBehind || (!document.hidden && owner.peek().id === this.player.id);
  }

  private afterChange(): void {
    if (accountOf(this.player).peek().state !== 'in' || this.running) return;
    const wasBehind = accountOf(this.player).peek().isBehind;
    changeAccount(this.player, { isBehind: true });
    // A sync that is already due is not put off, or a quick game would never be sent.
    if (wasBehind && this.timer && this.state.peek() !== 'full') return;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.now(), AFTER_CHANGE);
  }

  /** Gives how long to wait for the next. */
  private async run(): Promise<number> {
    const [{ player }, sync] = [this, this.sync.peek()];
    const isCurrent = (): boolean => sync === this.sync.peek() && accountOf(player).peek().state === 'in';
    const answer = await sync.run();
    if (answer.ok && isCurrent()) {
      changeAccount(player, { name: answer.value.name });
      await this.checkWins(answer.value);
    }
    const unsent = await sync.unsent();
    if (!isCurrent()) return 0;
    const isBehind = batchOf(unsent).length > 0;
    changeAccount(player, { isBehind });
    if (!answer.ok) {
      this.state.value = answer.code === 'storage-full' ? 'full' : 'waiting';
      return answer.code === 'storage-full' ? 10 * LOOK_EVERY : 1000 * (answer.retryAfter ?? 0) || RETRY_AFTER;
    }
    this.state.value = isBehind ? 'syncing' : unsent.length > 0 ? 'too-large' : 'synced';
    return isBehind ? AFTER_CHANGE : LOOK_EVERY;
  }

  private async checkWins({ name, wins }: SyncAnswer): Promise<void> {
    const account = { id: this.joinedId.peek(), name };
    const believed = believedSeeds(this.player, account).size;
    const counts = `${account.id} ${believed} ${wins}`;
    if (believed !== wins && counts !== this.compared && (await compareWins(this.player, account)))
      this.compared = counts;
    dropStandIns(this.player);
  }
}

export const syncerOf = perOwner((player) => new Syncer(player));
export const keepSyncing = perOwner((player) => syncerOf(player).start());
