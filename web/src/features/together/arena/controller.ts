import { computed, signal } from '@preact/signals';
import { knownArena, rememberArena } from '../../../data/live/arenas';
import { post } from '../../../data/live/seating';
import { rememberSeat } from '../../../data/live/seats';
import { stopSeeking } from '../../../data/live/seeking';
import { owner } from '../../../data/owner';
import type { Arena, ArenaEntry, Seat } from '../../../platform/api/generated';
import { pause, pauseAfter } from '../../../platform/api/pause';
import { caller, isFinal, request, type Answer, type Failure } from '../../../platform/api/request';

const POLL_EVERY = 2000;
/** A large arena is asked less often. */
const POLL_FOR_EACH_PLAYER = 10;

/** Follows an arena's standings, and waits for the next game whenever the player is free and not paused. */
export class ArenaController {
  /** With when it came, by `performance.now()`. */
  readonly latest = signal<{ arena: Arena; at: number } | undefined>(undefined);
  /** Why the standings could not be read, or the player cannot be paired just now. */
  readonly failure = computed(() => this.pollFailure.value ?? this.waitFailure.value);
  readonly isWaiting = computed(() => this.waiting.value !== undefined);
  private readonly pollFailure = signal<Failure | undefined>(undefined);
  private readonly waitFailure = signal<Failure | undefined>(undefined);
  private readonly waiting = signal<AbortController | undefined>(undefined);
  private readonly owner = owner.peek();
  private isStopped = false;
  /** Rises with each reading and each change of the player's, so that an answer from before one is dropped. */
  private readings = 0;

  constructor(
    readonly id: string,
    private readonly onGame: (game: string) => void,
  ) {}

  /** Runs until the returned function is called, or another player takes the device. */
  start(): () => void {
    const stop = (): void => {
      this.isStopped = true;
      this.stopWaiting();
    };
    const unsubscribe = owner.subscribe((present) => (present === this.owner ? undefined : stop()));
    void this.poll();
    return () => {
      unsubscribe();
      stop();
    };
  }

  /** Also after a pause. Only a new guest needs a name. */
  async join(name?: string): Promise<Answer<unknown>> {
    const [path, code] = [`arenas/${this.id}/players`, knownArena(this.id)?.code];
    // `post` keeps its request on the device, where a code has no place.
    const answer = await (code
      ? request<ArenaEntry>('POST', `live/${path}`, { code })
      : post<ArenaEntry>(path, { name }));
    if (answer.ok && this.owner === owner.peek()) rememberArena(this.id, answer.value);
    await this.read();
    return answer;
  }

  async leave(): Promise<Answer<unknown>> {
    const answer = await request('DELETE', `live/arenas/${this.id}/players`, { code: knownArena(this.id)?.code });
    if (answer.ok) this.stopWaiting();
    await this.read();
    return answer;
  }

  /** Lets someone else join on this device. */
  forgetPlayer(): void {
    this.stopWaiting();
    rememberArena(this.id, { player: undefined, code: undefined });
    void this.read();
  }

  /** Goes to the player's unfinished game, or else to the next. */
  async play(): Promise<void> {
    if (this.waiting.peek() || this.isStopped) return;
    // The server cannot tell that a guest's seek and place in an arena are one person's.
    stopSeeking();
    const waiting = (this.waiting.value = new AbortController());
    for (;;) {
      const [path, code] = [`live/arenas/${this.id}/games`, knownArena(this.id)?.code];
      const answer = await request<Seat | undefined>('POST', path, { code }, caller.account, waiting.signal);
      if (waiting.signal.aborted) return;
      this.waitFailure.value = isFinal(answer) || answer.ok ? undefined : answer;
      if (answer.ok && answer.value) {
        rememberSeat({ id: answer.value.game, seat: answer.value.color, code });
        this.onGame(answer.value.game);
        return;
      }
      if (answer.ok) continue;
      if (isFinal(answer)) {
        this.stopWaiting();
        if (['not-a-player', 'signed-out'].includes(answer.code)) this.forgetPlayer();
        return;
      }
      await pauseAfter(answer);
      if (this.waiting.peek() !== waiting) return;
    }
  }

  private stopWaiting(): void {
    this.waiting.peek()?.abort();
    this.waiting.value = this.waitFailure.value = undefined;
  }

  private async poll(): Promise<void> {
    while (!this.isStopped) {
      await this.read();
      const { ends_in: endsIn = Infinity, players = 0 } = this.latest.peek()?.arena ?? {};
      if (endsIn === 0 || this.pollFailure.peek()?.status === 404) return;
      await pause(Math.max(1000, Math.min(endsIn, Math.max(POLL_EVERY, players * POLL_FOR_EACH_PLAYER))));
    }
  }

  private async read(): Promise<void> {
    const [reading, player] = [++this.readings, knownArena(this.id)?.player];
    const answer = await request<Arena>('GET', `live/arenas/${this.id}${player ? `?player=${player}` : ''}`);
    if (reading !== this.readings || this.isStopped) return;
    this.pollFailure.value = answer.ok ? undefined : answer;
    if (!answer.ok) return;
    this.latest.value = { arena: answer.value, at: performance.now() };
    const { me, ends_in: endsIn } = answer.value;
    // Someone who comes here from a game that is still going is not sent straight back.
    if (me && !me.paused && !me.game && endsIn > 0) void this.play();
  }
}
