import { batch, computed, signal } from '@preact/signals';
import { familyOf, firstMoveNumber, viewGame, viewPosition } from '../../platform/rules';
import type { Family, GameRecord, MoveView } from '../../platform/rules/types';

/** What follows from a game's record, and which of its positions is shown. */
export class GameState {
  /** As text, so that what follows is worked out again only when the record really changes. */
  private readonly recordText = computed(() => JSON.stringify(this.readRecord()));
  readonly record = computed(() => JSON.parse(this.recordText.value) as GameRecord);
  readonly turns = computed(() => viewGame(this.record.value).turns);
  /** The latest. */
  readonly position = computed(() => viewPosition(this.record.value));
  readonly outcome = computed(() => this.position.value.outcome);
  readonly firstNumber = computed(() => firstMoveNumber({ ...this.record.value, actions: [] }));

  /** The ply being looked back at. */
  readonly lookingAt = signal<number | undefined>(undefined);
  /** A move that is shown but waits to be confirmed. */
  readonly pending = signal<MoveView | undefined>(undefined);
  readonly shownPly = computed(() => this.lookingAt.value ?? this.turns.value.length);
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
