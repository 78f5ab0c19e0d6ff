/** A tablet that follows the teacher's board. */
import { computed, signal } from '@preact/signals';
import { watch } from '../../../data/classes/watch';
import type { FollowedBoard } from '../../../platform/api/generated';
import { request, type Failure } from '../../../platform/api/request';
import { readShown } from './scene';

export class Follower {
  private readonly board = signal<FollowedBoard>();
  /** The answer that the server was last known to have taken from this tablet. */
  private readonly taken = signal<{ question: string; uci: string } | undefined>(undefined);
  readonly failure = signal<Failure>();
  readonly shown = computed(() => readShown(this.board.value?.scene));
  readonly question = computed(() => this.board.value?.question ?? undefined);
  readonly answer = computed(() => {
    const [taken, question] = [this.taken.value, this.question.value];
    const uci = taken && taken.question === question ? taken.uci : this.board.value?.answer;
    return this.shown.value?.position.moves.find((move) => move.uci === uci);
  });
  private sending = Promise.resolve();

  constructor(
    private readonly classId: string,
    private readonly account: string,
  ) {}

  /** Gives the way to stop. */
  start(): () => void {
    return watch<FollowedBoard>(`classes/${this.classId}/board`, this.account, (answer) => {
      this.failure.value = answer.ok ? undefined : answer;
      if (answer.ok) this.board.value = answer.value;
    });
  }

  /** Answers go one after the other, so that the last one stands. A move that is not legal is no answer. */
  tryMove(squares: string): Promise<void> {
    const question = this.question.peek();
    const uci = this.shown.peek()?.position.moves.find((move) => move.uci.startsWith(squares))?.uci;
    if (!question || !uci) return this.sending;
    return (this.sending = this.sending.then(async () => {
      const answer = await request('PUT', `classes/${this.classId}/answers`, { question, uci }, this.account);
      if (answer.ok) this.taken.value = { question, uci };
      this.failure.value = answer.ok || answer.code === 'stale' ? undefined : answer;
    }));
  }
}
