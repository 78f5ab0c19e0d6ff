import { batch, computed, signal } from '@preact/signals';
import { familyOf, firstMoveNumber, viewGame, viewPosition } from '../../platform/rules';
import type { Family, GameRecord, MoveView } from '../../platform/rules/types';

function isSame(one: GameRecord, other: GameRecord): boolean {
  const hasSameStart = one.variant === other.variant && one.fen === other.fen;
  return (
    hasSameStart &&
    one.actions.length === other.actions.length &&
    one.actions.every((action, at) => action === other.actions[at])
  );
}

/** What follows from a game's record, and which of its positions is shown. */
export class GameState {
  private latest: GameRecord | undefined;
  /** It stays the same object until the record really changes, so that what follows is not worked out again. */
  readonly record = computed(() => {
    const record = this.readRecord();
    return this.latest && isSame(this.latest, record) ? this.latest : (this.latest = record);
  });
  readonly turns = computed(() => viewGame(this.record.value).turns);
  /** The latest. */
  readonly position = computed(() => viewPosition(this.record.value));
  readonly outcome = computed(() => this.position.value.outcome);
  readonly firstNumber = computed(() => firstMoveNumber(this.record.peek()));

  /** The ply being looked back at. */
  readonly lookingAt = signal<number | undefined>(undefined);
  /** A move that is shown but waits to be confirmed. */
  readonly pending = signal<MoveView | undefined>(undefined);
  readonly shownPly = computed(() => Math.min(this.lookingAt.value ?? Infinity, this.turns.value.length));
  readonly shown = computed(() => {
    const [record, pending, ply] = [this.record.value, this.pending.value, this.lookingAt.value];
    if (pending) return viewPosition({ ...record, actions: [...record.actions, pending.uci] });
    return ply === undefined ? this.position.value : viewPosition(record, ply);
  });

  constructor(private readonly readRecord: () => GameRecord) {}

  get family(): Family {
    return familyOf(this.record.value.variant);
  }

  lookAt(ply: number): void {
    batch(() => {
      this.pending.value = undefined;
      this.lookingAt.value = ply >= this.turns.value.length ? undefined : Math.max(0, ply);
    });
  }
}
