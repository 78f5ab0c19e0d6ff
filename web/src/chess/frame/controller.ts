import { batch, computed, signal, type ReadonlySignal } from '@preact/signals';
import * as v from 'valibot';
import type { Color, MoveView } from '../../platform/rules/types';
import { remembered } from '../../platform/storage/local';
import type { Blunder } from '../coach/blunder';
import type { GameState } from './state';

/** The questions and forms that the frame opens over any game. Each kind of game adds its own. */
type FrameSheet = 'menu' | 'type' | 'warning' | 'blunder' | 'count' | 'draw' | 'result';

const MOST_FLIPPED = 40;
/** The games whose boards have been flipped, the latest last. */
const [flipped, setFlipped] = remembered('flipped', { games: v.fallback(v.array(v.string()), []) });

export interface Clocks {
  running: ReadonlySignal<Color | undefined>;
  /** In milliseconds. Nothing if the game has no clock. */
  left: (color: Color) => number | undefined;
}

/** Decides what the player's input does to a game, whether it is played here or over a network. */
export abstract class GameController<Sheet extends string = string> {
  readonly sheet = signal<FrameSheet | Sheet | undefined>(undefined);
  /** What is said under the board for a moment. */
  readonly notice = signal<{ text: string } | { hint: MoveView } | undefined>(undefined);
  readonly hint = signal<MoveView | undefined>(undefined);
  /** The latest move that the coach has been given to look at, and what it last warned of. */
  readonly checked = signal<MoveView | undefined>(undefined);
  readonly blunder = signal<Blunder | undefined>(undefined);
  /** The coach's warning, while it is open. */
  readonly warning = computed(() => (this.sheet.value === 'blunder' ? this.blunder.value : undefined));
  /** Whether the record last changed by getting shorter. */
  readonly wasUndone = signal(false);
  readonly isFlipped = computed(() => flipped.value.games.includes(this.id));
  /** Whether the result opens in a sheet. */
  readonly showsResult: ReadonlySignal<boolean> = signal(true);
  readonly computerSide: ReadonlySignal<Color | undefined> = signal(undefined);

  abstract readonly state: GameState;
  abstract readonly clock: Clocks;
  /** The side that a person may act for now. */
  abstract readonly actor: ReadonlySignal<Color | undefined>;
  /** The side of the one person at this screen. Two friends have none, nor has a spectator. */
  abstract readonly ownSide: ReadonlySignal<Color | undefined>;

  abstract get id(): string;
  /** Whether a loss on time was for leaving. */
  abstract get wasAbandoned(): boolean;
  /** Whether a resignation was a forfeit that a teacher entered. */
  abstract get wasForfeit(): boolean;
  /** Adds actions to the record. */
  abstract act(...actions: string[]): void;

  /** Whether anyone at this screen has a move to make, now or later. */
  get takesMoves(): boolean {
    return !this.state.outcome.value;
  }

  /** A move that the player has decided on. */
  play(move: MoveView): void {
    this.act(move.uci);
  }

  say(text: string): void {
    this.notice.value = { text };
  }

  flip(): void {
    const others = flipped.value.games.filter((id) => id !== this.id);
    setFlipped({ games: this.isFlipped.value ? others : [...others, this.id].slice(-MOST_FLIPPED) });
  }

  /** A count offers a draw, so a side that is not behind is asked first. */
  startCount(): void {
    if (this.state.position.value.lead < 0) this.act('count-start');
    else this.sheet.value = 'count';
  }

  /** A move may wait to be confirmed, or for the warning that it throws a win away. */
  propose(move: MoveView, needsConfirming: boolean): void {
    const { position, lookingAt, pending } = this.state;
    const asksFirst = move.throwsWin && !position.value.moves.every(({ throwsWin }) => throwsWin);
    batch(() => {
      this.sheet.value = asksFirst ? 'warning' : undefined;
      lookingAt.value = this.checked.value = undefined;
      if (asksFirst || needsConfirming) pending.value = move;
      else this.play(move);
    });
  }

  readonly closeSheet = (): void =>
    batch(() => {
      if (this.sheet.value === 'warning') this.state.pending.value = undefined;
      this.sheet.value = undefined;
    });
}
