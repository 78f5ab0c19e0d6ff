/** Sends the board on the teacher's screen to a class, and asks it for moves. */
import { signal } from '@preact/signals';
import { watch } from '../../../data/classes/watch';
import type { AnswerTally, TalliedMove } from '../../../platform/api/generated';
import { isFinal, request, type Failure } from '../../../platform/api/request';
import { randomId } from '../../../platform/random';
import type { Shown } from './scene';

const RETRY_AFTER = 3000;

interface Poll {
  question: string;
  /** The tablets keep this board while they answer, whatever the teacher points at meanwhile. */
  shown: Shown;
  moves: TalliedMove[];
  /** Once it is closed, the answers are shown. */
  isOpen: boolean;
}

export class Presenter {
  readonly shown = signal<Shown>();
  readonly poll = signal<Poll>();
  readonly failure = signal<Failure>();
  /** The request that the server last took. */
  private sent = '';
  private sending: Promise<void> | undefined;
  private isStopped = false;
  private stopWatching: (() => void) | undefined;
  private readonly path;

  constructor(
    classId: string,
    private readonly account: string,
  ) {
    this.path = `classes/${classId}`;
  }

  /** A move on the teacher's board closes the question, and a fresh position clears its answers away. */
  show(shown: Shown): void {
    if (JSON.stringify(shown) === JSON.stringify(this.shown.peek())) return;
    this.shown.value = shown;
    const poll = this.poll.peek();
    const hasMovedOn = poll !== undefined && poll.shown.position.fen !== shown.position.fen;
    if (hasMovedOn && !shown.lastMove) this.dropQuestion();
    else if (hasMovedOn && poll.isOpen) void this.close();
    else this.send();
  }

  ask(): void {
    const shown = this.shown.peek();
    if (!shown || this.poll.peek()?.isOpen) return;
    this.poll.value = { question: randomId(), shown, moves: [], isOpen: true };
    this.send();
    this.stopWatching = watch<AnswerTally>(`${this.path}/answers`, this.account, (answer) => {
      if (answer.ok) this.count(answer.value);
    });
  }

  /** Takes in the last answers, and then no more. */
  async close(): Promise<void> {
    this.stopWatching?.();
    const question = this.poll.peek()?.question;
    const answer = await request<AnswerTally>('GET', `${this.path}/answers`, undefined, this.account);
    if (answer.ok) this.count(answer.value);
    const poll = this.poll.peek();
    if (poll && poll.question === question) this.poll.value = { ...poll, isOpen: false };
    this.send();
  }

  dropQuestion(): void {
    this.stopWatching?.();
    this.poll.value = undefined;
    if (this.shown.peek()) this.send();
  }

  /** The board stays on the tablets, as it should over a reload. */
  leave(): void {
    this.isStopped = true;
    this.stopWatching?.();
  }

  async end(): Promise<void> {
    this.leave();
    await this.sending;
    await request('DELETE', `${this.path}/board`, undefined, this.account);
  }

  private count({ question, moves }: AnswerTally): void {
    const poll = this.poll.peek();
    if (poll?.question === question) this.poll.value = { ...poll, moves };
  }

  /** One request at a time, with the latest board, so that none overtakes another. */
  private send(): void {
    const poll = this.poll.peek();
    const body = poll?.isOpen ? { scene: poll.shown, question: poll.question } : { scene: this.shown.peek() };
    if (this.sending || this.isStopped || JSON.stringify(body) === this.sent) return;
    this.sending = request('PUT', `${this.path}/board`, body, this.account).then((answer) => {
      this.sending = undefined;
      this.failure.value = answer.ok ? undefined : answer;
      if (isFinal(answer)) this.sent = JSON.stringify(body);
      setTimeout(() => this.send(), isFinal(answer) ? 0 : RETRY_AFTER);
    });
  }
}
