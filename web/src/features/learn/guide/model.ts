import type { Family, Variant } from '../../../platform/rules/types';

/** A board that illustrates one point. Targets, check and the count come from the rules. */
export interface Diagram {
  /** The rule set; the page's own (`ouk-casual` or `makruk`) if left out. */
  variant?: Variant;
  /** The position; the start if left out. */
  fen?: string;
  /** Marks the legal targets of the piece on this square. */
  movesFrom?: string;
  /** Arrows, each written like a move: `e3e4`. */
  arrows?: string[];
  /** Squares to ring. */
  rings?: string[];
  /** Moves in UCI, `count-start` and `count-stop`, to step through. */
  line?: string[];
  /** What the last position shows. A test holds the diagram to it. */
  shows?: 'check' | 'checkmate' | 'stalemate' | 'bare-king' | 'dead-position' | 'count' | 'repetition' | 'no-progress';
}

/** One point of a topic. Its words are the messages `TOPIC.ID.title` and `TOPIC.ID.text`. */
export interface Point {
  id: string;
  /** Shown for this game only. */
  only?: Family;
  diagram?: Diagram;
  /** A table that the app fills in: the count's limits, the standard mates, the pieces' names, or the levels' points. */
  table?: 'limits' | 'mates' | 'names' | 'points';
}

/** One page. Its words are the messages `ID.title` and `ID.summary`. */
export interface Topic {
  id: string;
  points: Point[];
}
