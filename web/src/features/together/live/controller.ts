import { batch, computed, effect, signal, untracked } from '@preact/signals';
import type { Premoving } from '../../../chess/board/input';
import { GameController } from '../../../chess/frame/controller';
import { GameState } from '../../../chess/frame/state';
import { keepIfEnded } from '../../../data/live/saving';
import { addedActions } from '../../../data/live/unsent';
import { settings } from '../../../data/settings';
import type { LiveGame, OfferKind } from '../../../platform/api/generated';
import { opposite, premoves, readMove } from '../../../platform/rules';
import { LiveClock } from './clock';
import type { RemoteGame, Snapshot } from './remote';

/** A game that the server runs, as one of its players or a spectator has it. */
export class LiveController extends GameController<
  'resign' | 'callOff' | 'phrases' | 'seat' | 'watch' | 'ruling' | 'report'
> {
  readonly snapshot = computed(() => this.remote.latest.value ?? this.first);
  readonly live = computed(() => this.snapshot.value.game);
  readonly state = new GameState(() => {
    const { variant, actions } = this.live.value;
    return { variant, actions: [...actions, ...this.remote.unacknowledged.value] };
  });
  readonly ownSide = computed(() => this.snapshot.value.seat);
  readonly clock = new LiveClock(this.snapshot);
  readonly premove = signal<string | undefined>(undefined);
  /** The phrase that is being shown. */
  readonly saying = signal<LiveGame['said']>(undefined);
  /** Whether the player has moved since the screen opened. */
  readonly hasActed = signal(false);

  readonly actor = computed(() => {
    const side = this.ownSide.value;
    return this.takesMoves && this.state.position.value.turn === side ? side : undefined;
  });
  readonly hasBegun = computed(() => this.state.turns.value.length >= 2);
  readonly isHost = computed(
    () => this.ownSide.value !== undefined && this.live.value.event?.host === this.ownSide.value,
  );
  /** A host has other boards to go to. */
  override readonly showsResult = computed(() => this.ownSide.value !== undefined && !this.isHost.value);
  /** The opponent's name, if it is an account's that may be linked to. */
  readonly opponentAccount = computed(() => {
    const side = this.ownSide.value;
    const opponent = side && this.live.value.players[opposite(side)];
    return opponent?.has_page ? opponent.name : undefined;
  });
  /** What the opponent offers. */
  readonly offered = computed(() => {
    const [{ offer }, side] = [this.live.value, this.ownSide.value];
    // A move that is on its way has answered it.
    return side && offer?.by === opposite(side) && this.remote.unacknowledged.value.length === 0
      ? offer.kind
      : undefined;
  });
  /** The player's own offer that the opponent has turned down. */
  readonly declined = computed(() => {
    const { declined } = this.live.value;
    return declined && declined.by === this.ownSide.value ? declined.kind : undefined;
  });
  readonly mayRematch = computed(() => {
    const { event, offer, status } = this.live.value;
    return !event && status === 'ended' && offer?.by !== this.ownSide.value && this.declined.value !== 'rematch';
  });
  private readonly premoves = computed(() => premoves(this.state.record.value));

  constructor(
    readonly remote: RemoteGame,
    private readonly first: Snapshot,
  ) {
    super();
  }

  get id(): string {
    return this.remote.id;
  }

  override get takesMoves(): boolean {
    return this.ownSide.value !== undefined && this.live.value.status === 'playing' && !this.state.outcome.value;
  }

  /** A host is at another board by the time the pupil moves. */
  get premoving(): Premoving | undefined {
    if (!this.takesMoves || this.actor.value || this.isHost.value) return undefined;
    return { moves: this.premoves.value, chosen: this.premove.value, onChoose: (move) => (this.premove.value = move) };
  }

  get wasAbandoned(): boolean {
    return this.live.value.abandoned;
  }

  get wasForfeit(): boolean {
    return this.live.value.ruling !== undefined;
  }

  get mayCallOff(): boolean {
    return !this.hasBegun.value && (!this.live.value.event || this.isHost.value);
  }

  mayOffer(kind: 'draw' | 'take-back'): boolean {
    const side = this.ownSide.value;
    const hasMoved = this.state.turns.value.some(({ move }) => move.piece.color === side);
    const isPossible = kind === 'draw' ? this.live.value.first_move_in === undefined : hasMoved;
    return this.takesMoves && this.live.value.offer?.by !== side && isPossible;
  }

  act(...actions: string[]): void {
    batch(() => {
      this.state.pending.value = this.premove.value = undefined;
      this.hasActed.value = true;
      if (this.actor.value) this.remote.play(...actions);
    });
  }

  answer(type: 'offer' | 'accept', kind: OfferKind): void {
    this.remote.tell({ type, kind, step: this.remote.step });
  }

  /** Follows the game, on the screen or not, until the returned function is called. */
  start(): () => void {
    let before = this.live.peek();
    return effect(() => {
      const [{ game, seat }, previous] = [this.snapshot.value, before];
      before = game;
      untracked(() => {
        if (seat) keepIfEnded(game, seat, previous.status === 'ended' ? undefined : Date.now());
        const added = addedActions(previous, game);
        if (added?.length !== 0) this.followActions(added === undefined);
      });
    });
  }

  private followActions(wasTakenBack: boolean): void {
    this.state.pending.value = undefined;
    const premove = this.premove.value;
    if (!premove || (this.takesMoves && !this.actor.value && !wasTakenBack)) return;
    this.premove.value = undefined;
    // It waits until the opponent's move has been heard and announced.
    if (!wasTakenBack) queueMicrotask(() => this.tryPremove(premove));
  }

  private tryPremove(uci: string): void {
    const reading = this.actor.value && readMove(this.state.record.value, uci);
    if (reading && 'move' in reading) this.propose(reading.move, settings.value.confirmMove);
  }
}
