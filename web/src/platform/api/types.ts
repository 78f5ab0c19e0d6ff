/** What the server answers, as its OpenAPI document describes it. */
import type { Color, Level, Variant } from '../rules/types';

export interface Welcome {
  id: string;
  name: string;
  recovery_code?: string;
}

export interface Profile {
  id: string;
  name: string;
  points: number;
  wins: Record<Level, number>;
  weeks: { start: number; points: number }[];
}

export interface Entry {
  rank: number;
  name: string;
  points: number;
  best: Level | null;
  best_moves: number | null;
  best_game: number | null;
}

export interface Page {
  entries: Entry[];
  next: string | null;
  me: Entry | null;
}

export interface Replay {
  name: string;
  variant: Variant;
  level: Level;
  color: Color;
  moves: number;
  actions: string[];
}
