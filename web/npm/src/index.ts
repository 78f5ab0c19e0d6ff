export { Engine } from './engine.js';
export type { Analysis, Limits, Line, Mistake, Review } from './engine.js';
export { FenError, IllegalMoveError, RecordError } from './errors.js';
export { Game, init } from './game.js';
export type { Count, Counting, Outcome, Piece } from './game.js';
export { readGames, writeGame } from './records.js';
export type { Format, GameRecord, Result } from './records.js';
export type { Color, Level, Reason, Role, Square, Variant } from './wasm/rules.js';
export type { MistakeCause } from './wasm/study_scalar.js';
