import { checkedText, FenError, IllegalMoveError, messageOf } from './errors.js';
import { once, read } from './files.js';
import initRules, { Replay } from './wasm/rules.js';
import type { Color, CountBasis, GameRecord, PositionView, Reason, Role, Square, Variant } from './wasm/rules.js';

/** Board counts start by themselves, as between engines, or when a player declares one, as between people. */
export type Counting = 'automatic' | 'declared';

export interface Outcome {
  /** `null` for a draw. */
  winner: Color | null;
  reason: Reason;
}

export interface Count {
  /** The side that counts, and draws if the count runs out. */
  side: Color;
  kind: 'board' | 'piece' | 'simple';
  /** What set the limit. */
  basis: CountBasis;
  number: number;
  lastNumber: number;
  /** How many moves the other side still has to mate in. */
  movesLeft: number;
}

export interface Piece {
  color: Color;
  role: Role;
  /** Whether it is a pawn that has become a queen. */
  promoted: boolean;
  square: Square;
}

let isReady = false;

/** Loads the rules. Wait for it before making a `Game`. */
export const init = once(async (): Promise<void> => {
  await initRules({ module_or_path: await read(new URL('./wasm/rules_bg.wasm', import.meta.url)) });
  isReady = true;
});

export function recordOf(game: Game): GameRecord {
  if (!(game instanceof Game)) throw new TypeError('game must be a Game. A worker makes its own from a FEN and moves');
  return game.record;
}

/** A start and the moves since, under one rule set. A move may be given in UCI, SAN, or Thai or Khmer notation. */
export class Game {
  readonly variant: Variant;
  readonly counting: Counting;
  readonly startFen: string;
  private replay: Replay;
  private actions: string[] = [];
  private view: PositionView | undefined;

  /** A count that is due in `fen` starts at once. */
  constructor(variant: Variant, fen?: string, counting: Counting = 'automatic') {
    if (!isReady) throw new Error('the rules are not loaded yet: await init() first');
    if (!['automatic', 'declared'].includes(counting))
      throw new RangeError(`unknown counting '${counting}': choose automatic or declared`);
    [this.variant, this.counting] = [variant, counting];
    this.replay = new Replay(checkedText(variant, 'the variant'), undefined, counting === 'automatic');
    if (fen !== undefined) {
      const text = checkedText(fen, 'a FEN');
      try {
        this.replace(new Replay(variant, text, counting === 'automatic'));
      } catch (error) {
        throw new FenError(messageOf(error));
      }
    }
    this.startFen = this.fen;
  }

  get fen(): string {
    return this.position.fen;
  }

  get turn(): Color {
    return this.position.turn;
  }

  /** The moves so far, in UCI. */
  get moves(): string[] {
    return this.actions.filter((action) => !action.startsWith('count-'));
  }

  get pieces(): Piece[] {
    return this.position.pieces.map((piece) => ({ ...piece }));
  }

  /** `null` while the game goes on. */
  get outcome(): Outcome | null {
    const { outcome } = this.position;
    return outcome ? { winner: outcome.winner ?? null, reason: outcome.reason } : null;
  }

  /** The count that is running, if one is. */
  get count(): Count | null {
    const { count } = this.position;
    return count ? { ...count } : null;
  }

  isCheck(): boolean {
    return this.position.check !== undefined;
  }

  isGameOver(): boolean {
    return this.outcome !== null;
  }

  /** In UCI. After a draw by rule there still are some, since real games go on when nobody counts. */
  legalMoves(): string[] {
    return this.position.moves.map(({ uci }) => uci);
  }

  isLegal(move: string): boolean {
    return 'move' in this.replay.read(checkedText(move, 'a move'));
  }

  /** A legal move in UCI. Throws an `IllegalMoveError` for any other. */
  uci(move: string): string {
    const text = checkedText(move, 'a move');
    try {
      return this.replay.uci(text);
    } catch (error) {
      const cause = this.position.moves.length === 0 ? 'the game is over' : messageOf(error);
      throw new IllegalMoveError(`'${text.slice(0, 40)}' cannot be played in ${this.fen}: ${cause}`);
    }
  }

  /** A legal move in SAN. Throws an `IllegalMoveError` for any other. */
  san(move: string): string {
    const uci = this.uci(move);
    return this.position.moves.find((legal) => legal.uci === uci)?.san ?? uci;
  }

  /** Throws an `IllegalMoveError`, and changes nothing, if the move is not legal. */
  play(move: string): void {
    this.add(this.uci(move));
  }

  /** Takes back the last move, with that turn's count start or stop. Returns it, or `undefined` if there was none. */
  undo(): string | undefined {
    const [last, kept] = [this.actions[this.actions.length - 1], this.replay.keptByUndo()];
    this.replace(this.replay.prefix(kept));
    this.actions.length = kept;
    return last;
  }

  /** With declared counting, the side to move starts a board count. */
  startCount(): void {
    this.add('count-start');
  }

  stopCount(): void {
    this.add('count-stop');
  }

  copy(): Game {
    const copy = new Game(this.variant, this.startFen, this.counting);
    for (const action of this.actions) copy.add(action);
    return copy;
  }

  /** Frees its memory now, which a long loop that never awaits should do. It cannot be used afterwards. */
  free(): void {
    this.replay.free();
  }

  /** @internal */
  add(action: string): void {
    try {
      this.replay.add(action);
    } catch (error) {
      throw new IllegalMoveError(messageOf(error));
    }
    this.actions.push(action);
    this.view = undefined;
  }

  /** @internal */
  get record(): GameRecord {
    const { variant, startFen: fen, actions } = this;
    return { variant, fen, actions, automatic: this.counting === 'automatic' };
  }

  private get position(): PositionView {
    return (this.view ??= this.replay.position());
  }

  private replace(replay: Replay): void {
    this.replay.free();
    [this.replay, this.view] = [replay, undefined];
  }
}
