/** Runs a task: the player tries a move, the task judges it, and then the fault is shown or the opponent replies. */
import { signal } from '@preact/signals';
import type { GameRecord, MoveView, Refusal } from '../../platform/rules/types';
import { playMoveSound } from '../board/sound';
import { noteWork } from './noting';
import {
  attempt,
  extended,
  gameRules,
  type Attempt,
  type Awaitable,
  type Question,
  type Result,
  type Rules,
  type Snapshot,
  type Task,
} from './task';

interface State<Fault, Asked> {
  /** Where the right moves and the replies have led. */
  reached: Snapshot;
  /** How many actions it took. */
  played: number;
  /** Whether the player has made a wrong move or asked for a hint. */
  isHelped: boolean;
  isFindingStart?: boolean;
  /** There while it is the player's turn. */
  question?: Asked;
  result?: Result;
  /** A move that is on the board while it is judged, or shown to be wrong. */
  tried?: Attempt;
  fault?: Fault;
  /** Why the move that was last tried is illegal, and that move. */
  refusal?: Refusal;
  refused?: string;
  /** How much of the right move has been given away. It has no move if no move is right. */
  hint?: { move?: MoveView; isWhole: boolean };
  /** There if the task's worker failed. It asks again. */
  retry?: () => void;
}

export class TaskLoop<Fault, Asked extends Question<Fault> = Question<Fault>> {
  private readonly current = signal<State<Fault, Asked>>();
  /** Counts what has been waited for. Only the answer to the latest is wanted. */
  private waits = 0;
  private isSuspended = false;
  /** Acts on an answer that came while the loop was suspended. */
  private held?: () => void;

  constructor(public task: Task<Fault, Asked>) {
    this.set(task);
  }

  get state(): State<Fault, Asked> {
    return this.current.value as State<Fault, Asked>;
  }

  /** What is on the board. */
  get shown(): Snapshot {
    return this.state.tried ?? this.state.reached;
  }

  get canMove(): boolean {
    return this.state.question !== undefined && !this.state.tried;
  }

  /** Begins a task, and forgets the one before. */
  set(task: Task<Fault, Asked>): void {
    this.task = task;
    const { start: record, findStart } = task;
    const reached = { record, position: { ...this.rules.view(record), pieces: [] } };
    this.current.value = { reached, played: 0, isHelped: false, isFindingStart: true };
    this.wait(findStart ?? (() => record), (start) => this.reach(this.snapshotOf(start), 0));
  }

  /** A move from the board, which may be illegal. A beginner is told how a piece moves in any task. */
  tryMove(uci: string, isBeginner = false): void {
    const { question, reached } = this.state;
    if (!question || !this.canMove) return;
    const reading = this.rules.read(reached.record, uci);
    if ('move' in reading) this.judge(question, attempt(reached.record, reading.move, this.rules));
    else if (reading.refusal !== 'impossible' || isBeginner || this.task.explainsMovement) {
      this.update({ refusal: reading.refusal, refused: uci });
    }
  }

  /** An action that is no move, such as starting a count. It is not judged. */
  act(action: string): void {
    if (!this.canMove) return;
    const record = extended(this.state.reached.record, action);
    this.reach({ ...this.state.reached, record, position: this.rules.view(record) }, this.state.played + 1);
  }

  giveHint(): void {
    const { question, hint, tried } = this.state;
    if (!question) return;
    const isWhole = hint !== undefined || !this.task.hintsPieceFirst;
    // A wrong move that is still on the board keeps its reason.
    const fault = tried && this.state.fault;
    if (this.task.about?.isStrict) this.noteMiss(question);
    this.update({ hint: { move: question.hint(), isWhole }, isHelped: true, fault, refusal: undefined });
    this.task.onEvent?.('hint');
  }

  /** Takes back a wrong move that was left on the board. */
  tryAgain(): void {
    const [{ fault, reached, played }, { wrongMoves, start }] = [this.state, this.task];
    if (fault === undefined) return;
    if (wrongMoves === 'kept') this.reach(reached, played);
    if (wrongMoves === 'final') this.reach(this.snapshotOf(start), 0);
  }

  /** While the task is off the screen, nothing moves or sounds. */
  suspend(): void {
    this.isSuspended = true;
  }

  resume(): void {
    const { held } = this;
    [this.isSuspended, this.held] = [false, undefined];
    held?.();
  }

  private get rules(): Rules {
    return this.task.rules ?? gameRules;
  }

  private snapshotOf(record: GameRecord): Snapshot {
    const last = record.actions.at(-1);
    const reading = last && this.rules.read({ ...record, actions: record.actions.slice(0, -1) }, last);
    return { record, position: this.rules.view(record), move: reading && 'move' in reading ? reading.move : undefined };
  }

  private judge(question: Asked, tried: Attempt): void {
    const { wrongMoves } = this.task;
    const isShown = wrongMoves !== 'refused';
    this.update({ tried: isShown ? tried : undefined, fault: undefined, refusal: undefined });
    if (isShown) playMoveSound(tried.move);
    this.wait(
      () => question.judge(tried),
      (fault) => {
        if (fault === undefined) {
          if (!isShown) playMoveSound(tried.move);
          this.advance(tried);
          return;
        }
        this.noteMiss(question, tried.move);
        this.update({ fault, isHelped: true });
        if (typeof wrongMoves === 'number') this.after(wrongMoves, () => this.update({ tried: undefined }));
        this.task.onEvent?.('wrong');
      },
    );
  }

  private noteMiss(question?: Asked, wrong?: MoveView): void {
    const [{ about, rules }, { isHelped, reached }] = [this.task, this.state];
    if (!about || (about.isStrict && isHelped)) return;
    noteWork(about, false, rules ? undefined : reached.record, wrong?.uci, question?.hint()?.uci);
  }

  private noteResult(result: Result): void {
    const [{ about, rules }, { isHelped, reached }] = [this.task, this.state];
    if (result === 'lost') this.noteMiss();
    else if (about && !about.goesOn && !(about.isStrict && isHelped))
      noteWork(about, true, rules ? undefined : reached.record);
  }

  private reply(uci: string): void {
    const { record } = this.state.reached;
    const reading = this.rules.read(record, uci);
    if (!('move' in reading)) throw new Error(`the task's reply ${uci} is illegal`);
    this.after(this.task.replyPause, () => {
      playMoveSound(reading.move);
      this.advance(attempt(record, reading.move, this.rules));
    });
  }

  private advance(reached: Attempt): void {
    this.reach(reached, this.state.played + 1);
    if (!this.state.result) this.task.onEvent?.('moved');
  }

  private reach(reached: Snapshot, played: number): void {
    this.current.value = { reached, played, isHelped: this.current.peek()?.isHelped ?? false };
    this.wait(
      () => this.task.next(reached),
      (next) => {
        if (typeof next === 'string') {
          this.noteResult(next);
          this.update({ result: next });
          this.task.onEvent?.(next);
        } else if ('reply' in next) this.reply(next.reply);
        else this.update({ question: next });
      },
    );
  }

  private after(milliseconds: number | undefined, action: () => void): void {
    this.wait(() => new Promise((resolve) => setTimeout(resolve, milliseconds)), action);
  }

  /** An answer that is there at once is acted on at once, so that nothing flickers. */
  private wait<T>(ask: () => Awaitable<T>, onAnswer: (answer: T) => void): void {
    const [wait, answer] = [++this.waits, ask()];
    if (!(answer instanceof Promise)) {
      onAnswer(answer);
      return;
    }
    const deliver = (action: () => void): void => {
      if (wait !== this.waits) return;
      if (this.isSuspended) this.held = () => deliver(action);
      else action();
    };
    const retry = (): void => {
      this.update({ retry: undefined });
      this.wait(ask, onAnswer);
    };
    answer.then(
      (value) => deliver(() => onAnswer(value)),
      (error: unknown) =>
        deliver(() => {
          console.error(error);
          this.update({ retry });
        }),
    );
  }

  private update(change: Partial<State<Fault, Asked>>): void {
    this.current.value = { ...(this.current.peek() as State<Fault, Asked>), ...change };
  }
}
