import { batch, computed, signal, type ReadonlySignal } from '@preact/signals';
import type { ComponentChild } from 'preact';
import { familyOf, firstMoveNumber, opposite, viewGame, viewPosition } from '../../platform/rules';
import type { Color, Family, GameRecord, MoveView, Outcome } from '../../platform/rules/types';
import { t } from '../../ui/i18n';
import { reasonSentence } from '../notation/words';

/** A question or a form that is open over the game. */
export type SheetName =
  | 'menu'
  | 'share'
  | 'type'
  | 'resign'
  | 'draw'
  | 'hint'
  | 'takeBack'
  | 'analyse'
  | 'bare'
  | 'result'
  | 'phrases'
  | 'callOff'
  | 'seat'
  | 'watch';

export interface Clocks {
  running: ReadonlySignal<Color | undefined>;
  /** In milliseconds. Nothing if the game has no clock. */
  left: (color: Color) => number | undefined;
}

/** What a player's panel shows. */
export interface Person {
  name: string;
  note?: string | false;
  /** What they have just said. */
  says?: string;
}

/** A game on the screen, played here or over a network: what follows from its record, and what the player is in the middle of. */
export abstract class Table {
  /** As text, so that what follows is worked out again only when the record really changes. */
  private readonly recordText = computed(() => JSON.stringify(this.currentRecord()));
  readonly record = computed(() => JSON.parse(this.recordText.value) as GameRecord);
  readonly game = computed(() => viewGame(this.record.value));
  readonly position = computed(() => viewPosition(this.record.value));
  readonly firstNumber = computed(() => firstMoveNumber({ ...this.record.value, actions: [] }));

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
  /** Whether the result opens in a sheet. */
  readonly showsResult: ReadonlySignal<boolean> = signal(true);

  readonly shownPly = computed(() => this.lookingAt.value ?? this.game.value.turns.length);
  readonly shown = computed(() => {
    const [record, pending, ply] = [this.record.value, this.pending.value, this.lookingAt.value];
    if (pending) return viewPosition({ ...record, actions: [...record.actions, pending.uci] });
    return ply === undefined ? this.position.value : viewPosition(record, ply);
  });

  abstract readonly clock: Clocks;
  /** The side that a person may act for now. */
  abstract readonly actor: ReadonlySignal<Color | undefined>;
  /** The side of the one person at this screen. Two friends have none, nor has a spectator. */
  abstract readonly ownSide: ReadonlySignal<Color | undefined>;

  protected abstract currentRecord(): GameRecord;
  /** Whether a loss on time was for leaving. */
  protected abstract get wasAbandoned(): boolean;
  abstract person(color: Color): Person;
  /** Adds actions to the record. */
  abstract act(...actions: string[]): void;

  get family(): Family {
    return familyOf(this.record.value.variant);
  }

  /** Whether anyone at this screen has a move to make, now or later. */
  get takesMoves(): boolean {
    return !this.game.value.outcome;
  }

  resultTitle({ winner }: Outcome): string {
    if (!winner) return t('result.draw');
    return winner === this.ownSide.value ? t('result.youWin') : t('result.wins', { color: t(`color.${winner}`) });
  }

  protected turnTitle(turn: Color): string {
    return turn === this.ownSide.value ? t('status.yourTurn') : t('status.toMove', { color: t(`color.${turn}`) });
  }

  /** The result, or whose turn it is and whether they are in check. */
  statusLine(): string {
    const { turn, check, outcome } = this.position.value;
    if (outcome) return this.resultTitle(outcome);
    return check ? `${t('status.check')} ${this.turnTitle(turn)}` : this.turnTitle(turn);
  }

  ending(outcome: Outcome): string {
    if (!this.wasAbandoned || !outcome.winner) return reasonSentence(outcome);
    return t('reason.left', { loser: t(`color.${opposite(outcome.winner)}`) });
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

  /** A move may wait to be confirmed, or for the warning that it bares the king. */
  propose(move: MoveView, needsConfirming: boolean): void {
    const asksFirst = move.throwsWin && !this.position.value.moves.every(({ throwsWin }) => throwsWin);
    batch(() => {
      this.sheet.value = asksFirst ? 'bare' : undefined;
      this.lookingAt.value = undefined;
      if (asksFirst || needsConfirming) this.pending.value = move;
      else this.act(move.uci);
    });
  }

  readonly closeSheet = (): void =>
    batch(() => {
      if (this.sheet.value === 'bare') this.pending.value = undefined;
      this.sheet.value = undefined;
    });
}
