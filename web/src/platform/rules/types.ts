import type { Color, Role } from '../wasm/rules';

export type {
  Color,
  CountBasis,
  CountOption,
  CountView,
  GameRecord,
  Level,
  MoveView,
  Outcome,
  Piece,
  PositionView,
  Reading,
  Refusal,
  Role,
  RungView,
  SetupProblem,
  SetupView,
  Square,
  Style,
  TurnView,
  Variant,
} from '../wasm/rules';

/** The two games, each of which has several rule sets. */
export type Family = 'ouk' | 'makruk';

/** What a piece looks like: a promoted pawn moves as a queen but is shown turned over. */
export type Shape = Role | 'promoted';

export type ByColor<T> = Record<Color, T>;
