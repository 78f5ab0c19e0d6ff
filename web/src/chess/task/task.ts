/** What a lesson, a puzzle or any other exercise gives the loop that runs it. */
import { readMove, viewPosition } from '../../platform/rules';
import type { GameRecord, MoveView, PositionView, Reading } from '../../platform/rules/types';
import type { About } from './noting';

export type Awaitable<T> = T | Promise<T>;

export interface Snapshot {
  record: GameRecord;
  position: PositionView;
  /** The move that led here. */
  move?: MoveView;
}

/** A move, with the game and the position that it leads to. */
export type Attempt = Required<Snapshot>;

/** The player's turn. `Fault` is what the task needs to explain a wrong move. */
export interface Question<Fault> {
  /** Why the move is wrong, or nothing if it is right. */
  judge: (attempt: Attempt) => Awaitable<Fault | undefined>;
  hint: () => MoveView | undefined;
}

export type Result = 'solved' | 'lost';
export type TaskEvent = Result | 'moved' | 'wrong' | 'hint';

/** How moves are read and played. */
export interface Rules {
  view: (record: GameRecord) => PositionView;
  read: (record: GameRecord, uci: string) => Reading;
}

export interface Task<Fault, Asked extends Question<Fault> = Question<Fault>> {
  start: GameRecord;
  /** With it, a pupil's work at the task counts for homework, and reaches their teacher's report. */
  about?: About;
  /** Finds another start, where that takes time. The board is empty until then. */
  findStart?: () => Promise<GameRecord>;
  /** What follows at the start, and after each right move and each reply. */
  next: (snapshot: Snapshot) => Awaitable<Result | { reply: string } | Asked>;
  /** In milliseconds. */
  replyPause?: number;
  /**
   * A wrong move is `refused` without being shown, is shown for some milliseconds, or stays until the player tries
   * again: from the same position if it is `kept`, and from the start if it is `final`.
   */
  wrongMoves: 'refused' | number | 'kept' | 'final';
  /** Whether the first hint gives only the piece, and the second the move. */
  hintsPieceFirst?: boolean;
  /** Whether the player is told that a piece does not move that way. The marked squares tell all but beginners. */
  explainsMovement?: boolean;
  /** The game's own, if left out. */
  rules?: Rules;
  onEvent?: (event: TaskEvent) => void;
}

export const gameRules: Rules = { view: (record) => viewPosition(record), read: readMove };

export function extended(record: GameRecord, action: string): GameRecord {
  return { ...record, actions: [...record.actions, action] };
}

export function attempt(before: GameRecord, move: MoveView, rules = gameRules): Attempt {
  const record = extended(before, move.uci);
  return { move, record, position: rules.view(record) };
}
