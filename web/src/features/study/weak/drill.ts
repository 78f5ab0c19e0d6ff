import { signal } from '@preact/signals';
import { playSound } from '../../../chess/board/sound';
import type { Explained } from '../../../chess/review/words';
import { TaskLoop } from '../../../chess/task/loop';
import type { TaskEvent } from '../../../chess/task/task';
import { noteActivity } from '../../../data/journey/activity';
import { noteDrill } from '../../../data/reviews/store';
import type { GameRecord, MoveView } from '../../../platform/rules/types';
import { retryTask } from '../review/retryTask';
import { dueDay, dueSpots, sceneOf, spots, type Spot } from './spots';

/** The most positions at one sitting. */
export const SITTING = 8;

export interface Round {
  number: number;
  spot: Spot;
  start: GameRecord;
  played: MoveView;
  loop: TaskLoop<Explained>;
}

/** One sitting over the player's own positions: those that are `due`, or those of one weakness. */
export class DrillController {
  /** Nothing once all are done. */
  readonly round = signal<Round>();
  private readonly queue: Omit<Round, 'number' | 'loop'>[] = [];

  constructor(kind: string) {
    const turn = ({ slip }: Spot): number => dueDay(slip) ?? Number.MAX_SAFE_INTEGER;
    const ofKind = spots.value.filter(({ weakness }) => weakness === kind).sort((a, b) => turn(a) - turn(b));
    for (const spot of kind === 'due' ? dueSpots() : ofKind) {
      const scene = this.queue.length < SITTING && sceneOf(spot);
      if (scene) this.queue.push({ spot, ...scene });
    }
    this.begin(0);
  }

  get length(): number {
    return this.queue.length;
  }

  next(): void {
    const last = this.round.value;
    last?.loop.suspend();
    if (last) this.begin(last.number + 1);
  }

  private begin(number: number): void {
    const entry = this.queue[number];
    if (!entry) {
      this.round.value = undefined;
      return;
    }
    const { spot, start, played } = entry;
    let isNoted = false;
    // The first try decides.
    const onEvent = (event: TaskEvent): void => {
      if (event === 'moved') return;
      if (!isNoted) noteDrill(spot.review.id, spot.slip, event === 'solved' ? 'right' : 'wrong');
      isNoted = true;
      if (event !== 'solved') return;
      playSound('win');
      noteActivity('drill');
    };
    this.round.value = { ...entry, number, loop: new TaskLoop({ ...retryTask(start, spot.slip, played), onEvent }) };
  }
}
