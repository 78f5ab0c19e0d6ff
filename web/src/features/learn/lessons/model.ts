import type { Attempt } from '../../../chess/task/task';
import type { Family, MoveView, Shape, Square, Variant } from '../../../platform/rules/types';
import type english from './messages/en.json';

export type TextKey = keyof typeof english;
type Named<Key, Kind extends string> = Key extends `${Kind}.${infer Id}` ? Id : never;

export type Goal = (tried: Attempt) => boolean;

interface Shown {
  text: TextKey;
  /** What is said when the step is solved, if there is more to say than praise. */
  done?: TextKey;
  only?: Family;
  /** Shown until the first move, each written like a move: `e3e4`. */
  arrows?: readonly string[];
}

/** One white piece collects stars, and nothing else moves. */
export interface Drill extends Shown {
  /** It needs no kings. */
  fen: string;
  stars: readonly Square[];
}

/** White has a move or a few to find. */
export interface Problem extends Shown {
  /** The start, if it is not the usual one. */
  fen?: string | Record<Family, string>;
  /** The moves that have been played from the start. */
  opening?: string;
  rings?: readonly Square[];
  /** Every solution, with Black's replies. `*` is any move that meets the goal, and is the whole of it by default. */
  lines?: readonly string[];
  goal?: Goal;
  /** What the tests have the engine confirm. */
  claim?: 'mate' | 'gain' | 'rescue' | 'sound';
  /** Replaces the text once Black has replied. */
  then?: TextKey;
  /** Answers to the wrong moves that can be foreseen. */
  mistakes?: Partial<Record<string, TextKey>>;
  /** The answer to a wrong move against which the rules have nothing to say. */
  miss?: TextKey;
  /** Whether the button that starts a board count is shown. */
  offersCount?: boolean;
}

export type Step = Drill | Problem;

export function isDrill(step: Step): step is Drill {
  return 'stars' in step;
}

export interface Lesson {
  id: Named<TextKey, 'title'>;
  picture: Shape;
  only?: Family;
  /** The rule set, where it is not the game's default. */
  variants?: Partial<Record<Family, Variant>>;
  steps: readonly Step[];
}

export interface Chapter {
  id: Named<TextKey, 'chapter'>;
  lessons: readonly Lesson[];
}

/** Why a move is wrong. */
export interface Fault {
  text: TextKey;
  /** Black's move that shows it. */
  answer?: MoveView;
}
