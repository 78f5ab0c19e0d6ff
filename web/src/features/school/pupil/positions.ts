/** Solving the teacher's own positions. */
import { signal } from '@preact/signals';
import { playSound } from '../../../chess/board/sound';
import { TaskLoop } from '../../../chess/task/loop';
import type { Task } from '../../../chess/task/task';
import type { SetPosition } from '../../../platform/api/generated';

/** It gives no hint. A pupil who cannot find the move goes on to the next position, and the report shows it. */
function positionTask({ variant, fen, moves }: SetPosition, topic: string, place: number): Task<'wrong'> {
  return {
    start: { variant, fen, actions: [] },
    about: { subject: `${topic}.${place}`, topics: [topic] },
    replyPause: 500,
    wrongMoves: 700,
    next: ({ record: { actions }, position }) => {
      const due = moves[actions.length];
      if (!due || position.outcome) return 'solved';
      if (actions.length % 2 === 1) return { reply: due };
      return {
        // Any mate is as good as the teacher's.
        judge: (tried) =>
          tried.move.uci === due || tried.position.outcome?.reason === 'checkmate' ? undefined : 'wrong',
        hint: () => position.moves.find(({ uci }) => uci === due),
      };
    },
    onEvent: (event) => event === 'solved' && playSound('win'),
  };
}

export class PositionsController {
  readonly place;
  readonly loop;

  /** `isSolved` is asked of a subject. */
  constructor(
    readonly positions: SetPosition[],
    private readonly topic: string,
    private readonly isSolved: (subject: string) => boolean,
  ) {
    this.place = signal(this.unsolvedAfter(-1) ?? 0);
    this.loop = new TaskLoop(this.task());
  }

  get position(): SetPosition {
    return this.positions[this.place.value] as SetPosition;
  }

  get hasNext(): boolean {
    return this.unsolvedAfter(this.place.value) !== undefined;
  }

  next(): void {
    this.place.value = this.unsolvedAfter(this.place.value) ?? this.place.value;
    this.loop.set(this.task());
  }

  /** It goes round to those that were skipped. */
  private unsolvedAfter(place: number): number | undefined {
    const open = [...this.positions.keys()].filter((at) => at !== place && !this.isSolved(`${this.topic}.${at}`));
    return open.find((at) => at > place) ?? open[0];
  }

  private task(): Task<'wrong'> {
    return positionTask(this.position, this.topic, this.place.value);
  }
}
