import { batch, computed, signal } from '@preact/signals';
import { playMoveSound } from '../../../chess/board/sound';
import { newStudy, type SavedStudy } from '../../../data/studies/store';
import { childrenOf, lineEnd, recordAt, START, type Study, type StudyMove } from '../../../data/studies/study';
import { randomId } from '../../../platform/random';
import { viewPosition } from '../../../platform/rules';
import type { MoveView } from '../../../platform/rules/types';
import { database, requestPersistence } from '../../../platform/storage/database';
import { viewMoves } from '../moveViews';
import { withMove, withoutMove, type Place } from './tree';

const RETRY_AFTER = 10_000;

/** One open study: where the player is in it, and keeping each change. */
export class Desk {
  readonly id;
  readonly study;
  readonly at;
  /** A count start or stop that waits for its move. */
  readonly count = signal<StudyMove['count']>(undefined);
  /** What stood before the last deletion, until something else changes. */
  readonly beforeCut = signal<Place | undefined>(undefined);
  readonly isSaving = signal(true);

  readonly views = computed(() => viewMoves(this.study.value));
  readonly children = computed(() => childrenOf(this.study.value));
  /** As text, so that a comment does not set the engine thinking again. */
  readonly recordText = computed(() => {
    const [record, count] = [recordAt(this.study.value, this.at.value), this.count.value];
    return JSON.stringify({ ...record, actions: count ? [...record.actions, count] : record.actions });
  });
  readonly record = computed(() => JSON.parse(this.recordText.value) as ReturnType<typeof recordAt>);
  readonly position = computed(() => viewPosition(this.record.value));

  /** The study as this tab last saw it in the database, and when that was written. */
  private stored: { study: Study; updatedAt: number };
  private queue = Promise.resolve();
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(opened: SavedStudy, at: number | undefined) {
    const { id, study } = (this.stored = opened);
    this.id = signal(id);
    this.study = signal(study);
    this.at = signal(at !== undefined && (at === START || at in study.moves) ? at : lineEnd(study));
  }

  get place(): Place {
    return { study: this.study.value, at: this.at.value };
  }

  go(at: number | undefined): void {
    if (at !== undefined) this.change({ study: this.study.value, at });
  }

  back(): void {
    this.go(this.study.value.moves[this.at.value]?.parent);
  }

  forward(): void {
    this.go(this.children.value.get(this.at.value)?.[0]);
  }

  /** To the next alternative to the present move, or with -1 to the one before. */
  sideways(step: number): void {
    const siblings = this.children.value.get(this.study.value.moves[this.at.value]?.parent ?? NaN);
    this.go(siblings?.[siblings.indexOf(this.at.value) + step]);
  }

  play(move: MoveView): void {
    playMoveSound(move);
    this.change(withMove(this.place, move.uci, this.count.value));
  }

  cut(): void {
    const { place } = this;
    this.change(withoutMove(place));
    this.beforeCut.value = place;
  }

  change({ study, at }: Place): void {
    if (study !== this.study.value) this.beforeCut.value = undefined;
    batch(() => ([this.study.value, this.at.value, this.count.value] = [study, at, undefined]));
    this.save();
  }

  async remove(): Promise<void> {
    this.stored = { ...this.stored, study: this.study.value };
    await this.queue;
    await (await database()).delete('studies', this.id.value);
  }

  private save(): void {
    this.queue = this.queue
      .then(() => this.write())
      .catch((error: unknown) => {
        console.warn(error);
        this.isSaving.value = false;
        clearTimeout(this.retry);
        this.retry = setTimeout(() => this.save(), RETRY_AFTER);
      });
  }

  /** If another tab has changed the study meanwhile, this tab goes on in a copy, so that both are kept. */
  private async write(): Promise<void> {
    const study = this.study.value;
    if (study === this.stored.study) return;
    requestPersistence();
    const transaction = (await database()).transaction('studies', 'readwrite');
    const put = async (): Promise<SavedStudy> => {
      const found = (await transaction.store.get(this.id.value)) as Partial<SavedStudy> | undefined;
      const saved = newStudy(study, !found || found.updatedAt === this.stored.updatedAt ? this.id.value : randomId());
      await transaction.store.put(saved, saved.id);
      return saved;
    };
    const [saved] = await Promise.all([put(), transaction.done]);
    this.stored = saved;
    batch(() => ([this.id.value, this.isSaving.value] = [saved.id, true]));
  }
}
