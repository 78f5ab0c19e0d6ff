import { batch, computed, signal } from '@preact/signals';
import { playMoveSound } from '../../../chess/board/sound';
import { StudyCursor } from '../../../chess/study/cursor';
import { newStudy, studiesOf, type SavedStudy } from '../../../data/studies/store';
import { recordAt, type StudyMove } from '../../../data/studies/study';
import { opposite, viewPosition } from '../../../platform/rules';
import type { Color, MoveView } from '../../../platform/rules/types';
import { requestPersistence } from '../../../platform/storage/database';
import { withMove, withoutMove, type Place } from './tree';

/** One open study: where the player is in it, and keeping each change. */
export class StudyController extends StudyCursor {
  /** If the study has been changed elsewhere meanwhile, this tab goes on in a copy, so that both are kept. */
  readonly id = computed(() => {
    const fork = this.studies.lastFork.value;
    if (fork?.from === this.saved.id && fork !== this.earlierFork)
      this.saved = this.studies.items.peek().get(fork.to) ?? this.saved;
    return this.saved.id;
  });
  readonly orientation;
  readonly sheet = signal<'menu' | 'note' | 'type' | 'share' | 'play' | 'remove' | undefined>(undefined);
  /** Why the move that was just tried is not allowed. */
  readonly refusal = signal<string | undefined>(undefined);
  /** A count start or stop that waits for its move. */
  readonly count = signal<StudyMove['count']>(undefined);
  /** What stood before the last deletion, until something else changes. */
  readonly beforeCut = signal<Place | undefined>(undefined);

  /** As text, so that a comment does not set the engine thinking again. */
  readonly recordText = computed(() => {
    const [record, count] = [recordAt(this.study.value, this.at.value), this.count.value];
    return JSON.stringify({ ...record, actions: count ? [...record.actions, count] : record.actions });
  });
  readonly record = computed(() => JSON.parse(this.recordText.value) as ReturnType<typeof recordAt>);
  readonly position = computed(() => viewPosition(this.record.value));

  /** Whether it holds something, and would be lost on leaving. */
  readonly canBeKept = computed(() => {
    const { fen, moves, comment } = this.study.value;
    return !this.studies.items.value.has(this.id.value) && (moves.length > 0 || Boolean(fen ?? comment));
  });
  /** Whether the player has just asked for it to be kept. */
  readonly wasKept = signal(false);

  private readonly earlierFork;

  /** `saved` is the version that this tab last opened or saved. */
  constructor(
    private saved: SavedStudy,
    at?: number,
    side: Color = 'white',
    private readonly studies = studiesOf(),
  ) {
    super(saved.study, at);
    this.earlierFork = studies.lastFork.peek();
    this.orientation = signal(side);
  }

  get place(): Place {
    return { study: this.study.value, at: this.at.value };
  }

  override go(at: number | undefined): void {
    if (at !== undefined) this.change({ study: this.study.value, at });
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

  flip(): void {
    this.orientation.value = opposite(this.orientation.value);
  }

  /** Its name is its `Event` tag. */
  rename(name: string): void {
    const { study, at } = this.place;
    const others = study.tags.filter(([tag]) => tag !== 'Event');
    this.change({ study: { ...study, tags: name ? [['Event', name], ...others] : others }, at });
  }

  readonly closeSheet = (): void => {
    this.sheet.value = undefined;
  };

  /** Stores a study that was only opened, such as one from a link. */
  keep(): void {
    this.save(this.study.value);
    this.wasKept.value = true;
  }

  change({ study, at }: Place): void {
    if (study !== this.study.value) this.save(study);
    batch(() => {
      [this.study.value, this.at.value] = [study, at];
      this.count.value = this.refusal.value = undefined;
      this.wasKept.value = false;
    });
  }

  /** Says whether it could. */
  remove(): Promise<boolean> {
    return this.studies.remove([this.id.value]);
  }

  private save(study: Place['study']): void {
    const changed = newStudy(study, this.id.value);
    this.beforeCut.value = undefined;
    requestPersistence();
    this.studies.save(changed.id, changed, this.saved);
    this.saved = changed;
  }
}
