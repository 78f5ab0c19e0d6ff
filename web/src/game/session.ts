import { batch, computed, signal } from '@preact/signals';
import type { ComponentChild } from 'preact';
import { t } from '../i18n';
import { familyOf, firstMoveNumber, opposite, readMove, undone, viewGame, viewPosition, withAction } from '../rules';
import type { Color, GameRecord, MoveView } from '../rules/types';
import { settings } from '../settings/settings';
import { games, saveGame } from '../storage/games';
import { unranked, type SavedGame } from '../storage/saved';
import { draftAddress } from '../studies/drafts';
import { studyOf } from '../studies/study';
import { GameClock } from './clock';

/** A question or a form that is open over the game. */
export type SheetName =
  'menu' | 'share' | 'type' | 'resign' | 'draw' | 'hint' | 'takeBack' | 'analyse' | 'bare' | 'result';

/** One open game: its saved record, what follows from that, and what the player is in the middle of. */
export class Session {
  readonly saved = computed(() => games.value.get(this.opened.id) ?? this.opened);
  /** As text, so that what follows is worked out again only when the record really changes. */
  private readonly recordText = computed(() => JSON.stringify(this.saved.value.record));
  readonly record = computed(() => JSON.parse(this.recordText.value) as GameRecord);
  readonly game = computed(() => viewGame(this.record.value));
  readonly position = computed(() => viewPosition(this.record.value));

  /** The ply being looked back at. */
  readonly lookingAt = signal<number | undefined>(undefined);
  /** A move that is shown but waits to be confirmed. */
  readonly pending = signal<MoveView | undefined>(undefined);
  readonly hint = signal<MoveView | undefined>(undefined);
  readonly notice = signal<{ text: ComponentChild } | undefined>(undefined);
  readonly sheet = signal<SheetName | undefined>(undefined);
  /** Whether the record last changed by getting shorter. */
  readonly wasUndone = signal(false);
  readonly isFlipped = signal(false);
  readonly clock = new GameClock(this);

  readonly shownPly = computed(() => this.lookingAt.value ?? this.game.value.turns.length);
  readonly shown = computed(() => {
    const [record, pending, ply] = [this.record.value, this.pending.value, this.lookingAt.value];
    if (pending) return viewPosition({ ...record, actions: [...record.actions, pending.uci] });
    return ply === undefined ? this.position.value : viewPosition(record, ply);
  });
  readonly computerSide = computed(() => {
    const { opponent, player } = this.saved.value;
    return opponent.kind === 'computer' ? opposite(player) : undefined;
  });
  /** The side that a person may act for now. */
  readonly actor = computed((): Color | undefined => {
    const { turn, outcome } = this.position.value;
    return outcome || turn === this.computerSide.value ? undefined : turn;
  });
  readonly canUndo = computed(() => {
    const computer = this.computerSide.value;
    const { turns, outcome } = this.game.value;
    if (!computer) return this.record.value.actions.length > 0;
    return outcome?.winner !== opposite(computer) && turns.some(({ move }) => move.piece.color !== computer);
  });

  readonly firstNumber: number;

  /** Throws if the game's record does not replay. */
  constructor(private readonly opened: SavedGame) {
    viewGame(opened.record);
    this.firstNumber = firstMoveNumber(opened.record);
  }

  get family(): ReturnType<typeof familyOf> {
    return familyOf(this.opened.record.variant);
  }

  get isRanked(): boolean {
    const { opponent } = this.saved.value;
    return opponent.kind === 'computer' && opponent.ranked;
  }

  say(text: ComponentChild): void {
    this.notice.value = { text };
  }

  lookAt(ply: number): void {
    batch(() => {
      this.pending.value = undefined;
      this.lookingAt.value = ply >= this.game.value.turns.length ? undefined : Math.max(0, ply);
    });
  }

  /** A move from the board. It may be refused, or wait to be confirmed. */
  tryOnBoard(uci: string): void {
    const { move, refusal } = { move: undefined, refusal: undefined, ...readMove(this.record.value, uci) };
    if (move) this.propose(move, settings.value.confirmMove);
    // That a piece does not move that way is plain from the marked squares.
    else if (refusal !== 'impossible') this.say(t(`refusal.${refusal}`));
  }

  propose(move: MoveView, needsConfirming: boolean): void {
    const asksFirst = move.throwsWin && !this.position.value.moves.every(({ throwsWin }) => throwsWin);
    batch(() => {
      this.sheet.value = asksFirst ? 'bare' : undefined;
      this.lookingAt.value = undefined;
      if (asksFirst || needsConfirming) this.pending.value = move;
      else this.act(move.uci);
    });
  }

  /** Adds actions to the record. A player whose time is up has lost instead. */
  act(...actions: string[]): void {
    let record = this.record.value;
    if (this.position.value.outcome) return;
    for (const action of this.clock.isOutOfTime() ? [`time-${this.position.value.turn}`] : actions) {
      record = { ...record, actions: withAction(record, action) };
    }
    this.store(record);
  }

  /** Between friends, the last action. Against the computer, back to before the player's last move. */
  undo(): void {
    const computer = this.computerSide.value;
    const plies = this.game.value.turns.length;
    let record = this.record.value;
    do {
      record = { ...record, actions: undone(record) };
    } while (
      computer &&
      record.actions.length > 0 &&
      (viewPosition(record).turn === computer || viewGame(record).turns.length === plies)
    );
    batch(() => {
      this.giveUpPoints();
      this.store(record);
    });
  }

  /** Opens the analysis board at the position shown. A game that is still going gives up its points. */
  analyse(): void {
    if (!this.game.value.outcome) this.giveUpPoints();
    location.assign(draftAddress(studyOf(this.record.value), this.shownPly.value - 1, this.saved.value.player));
  }

  giveUpPoints(): void {
    if (this.isRanked) saveGame(unranked(this.saved.value));
  }

  private store(record: GameRecord): void {
    const { turns, outcome } = viewGame(record);
    const saved = this.saved.value;
    const opponent =
      saved.opponent.kind === 'friend' ? { ...saved.opponent, clock: this.clock.at(turns.length) } : saved.opponent;
    batch(() => {
      this.pending.value = undefined;
      saveGame({ ...saved, record, opponent, plies: turns.length, outcome });
    });
  }
}
