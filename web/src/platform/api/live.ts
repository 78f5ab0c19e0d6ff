/** What the server says of live games, and what it is told. `docs/live-api.md` describes the same. */
import type { ByColor, Color, Outcome, Variant } from '../rules/types';

export const phrases = ['hello', 'good-luck', 'good-move', 'oops', 'one-moment', 'thanks', 'good-game'] as const;
type Phrase = (typeof phrases)[number];
export type OfferKind = 'draw' | 'take-back' | 'rematch';

/** In seconds. */
export interface TimeControl {
  initial: number;
  increment: number;
}

export interface Player {
  /** None for a guest, but in an event. */
  name?: string;
  /** In a rated game, the rating at its start. */
  rating?: number;
  provisional?: boolean;
  /** What the result did to the rating. */
  change?: number;
  /** Whether the player is connected. */
  here: boolean;
}

export interface LiveGame {
  /** Also the code that invites to it. */
  id: string;
  /** Rises with every change. */
  version: number;
  /** Rises whenever `actions` changes, by a take-back too. */
  step: number;
  variant: Variant;
  rated: boolean;
  status: 'open' | 'playing' | 'ended' | 'called-off';
  actions: string[];
  outcome?: Outcome;
  /** Whether the loss on time was for leaving. */
  abandoned: boolean;
  players: Partial<ByColor<Player>>;
  /** The times left are in milliseconds, as the message was sent. */
  clock?: TimeControl & ByColor<number> & { running?: Color };
  /** For how many milliseconds more all clocks stand, after a fault of the server. */
  stands_for: number;
  /** While the side to move is away: in how many milliseconds the other may claim the game. */
  claim_in?: number;
  offer?: { by: Color; kind: OfferKind };
  /** The last phrase. Its number rises with each. */
  said?: { by: Color; phrase: Phrase; number: number };
  /** The next game, with the colours changed. The same codes hold its seats. */
  rematch?: string;
  /** Boards are numbered from 1. Only a simultaneous exhibition has a host. */
  event?: { id: string; board: number; host?: Color };
  /** In Unix seconds. */
  created_at: number;
}

/** A guest's seat is held by its code. An account's has none. */
export interface Seat {
  game: string;
  color: Color;
  code?: string;
}

export type CodeMeaning =
  | { kind: 'seat'; game: string; color: Color }
  | { kind: 'host'; event: string }
  | { kind: 'game'; game: string }
  | { kind: 'simul'; event: string };

export interface OpenedRound {
  event: string;
  /** Each game's id, and the codes of its seats. */
  boards: ({ game: string } & ByColor<string>)[];
}

export interface Rating {
  rank: number;
  name: string;
  rating: number;
  provisional: boolean;
  games: number;
}

export type Command =
  /** A move in UCI, `count-start` or `count-stop`. */
  | { type: 'play'; step: number; action: string }
  | { type: 'offer' | 'accept'; step: number; kind: OfferKind }
  | { type: 'say'; phrase: Phrase }
  | { type: 'decline' | 'resign' | 'call-off' | 'claim' };

export type Request =
  { type: 'watch'; game: string; code?: string } | { type: 'do'; game: string; command: Command } | { type: 'ping' };

export type Message =
  | { type: 'game'; game: LiveGame; seat?: Color }
  | { type: 'refused'; game?: string; code: string; detail: string }
  | { type: 'pong' };
