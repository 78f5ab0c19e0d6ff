import type { Color, GameRecord } from '../rules/types';
import type { ComputerTurn } from '../wasm/engine_scalar';
import type { Analysis, EngineLine, MistakeView, Probe, Prospect, ReviewView } from '../wasm/study_scalar';

export type { Analysis, ComputerTurn, EngineLine, MistakeView, Probe, Prospect, ReviewView };

/** What the page can ask of the levels' worker. */
export interface LevelQuestions {
  load: () => boolean;
  play: (record: GameRecord, step: number, seed: number) => ComputerTurn;
  playRung: (record: GameRecord, rung: number, seed: number) => ComputerTurn;
  think: (record: GameRecord, milliseconds: number) => ComputerTurn;
  acceptsDraw: (record: GameRecord) => boolean;
}

/** What the page can ask of Sian's worker, which also keeps the endgame tables. */
export interface SianQuestions {
  playRung: LevelQuestions['playRung'];
  load: () => boolean;
  think: (record: GameRecord, milliseconds: number) => ComputerTurn;
  analyse: (record: GameRecord, lines: number, milliseconds: number) => Analysis;
  /** Makes the tables that the position needs. Null for a position that they do not cover. */
  probe: (record: GameRecord) => Probe | null;
  drill: (example: GameRecord, turn: Color, moves: number, seed: number) => string;
  /** `ending` is a position of the game whose tables should be made first. */
  review: (record: GameRecord, ending: GameRecord | undefined) => ReviewView;
  judge: (record: GameRecord, uci: string) => MistakeView | null;
  /** What the coach has against a move, after a quick look. */
  warning: (record: GameRecord, uci: string) => MistakeView | null;
}

export type Questions<Q> = Record<keyof Q, (...parameters: never) => unknown>;

export interface Request {
  name: string;
  parameters: unknown[];
}

/** How far a long task has come: a share of the tables, or a number of positions reviewed. */
export interface Work {
  task: 'tables' | 'review';
  done: number;
}

/** Questions are answered in the order in which they were asked. */
export type Reply = { answer: unknown } | { error: string } | { work: Work | undefined } | { isAlive: true };
