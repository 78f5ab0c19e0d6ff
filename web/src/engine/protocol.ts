import type { GameRecord } from '../rules/types';
import type { ComputerTurn } from '../wasm/engine_scalar';

export type { ComputerTurn };

/** What the page can ask of the worker. */
export interface Questions {
  load(): boolean;
  play(record: GameRecord, step: number, seed: number): ComputerTurn;
  think(record: GameRecord, milliseconds: number, network: NetworkName): ComputerTurn;
  acceptsDraw(record: GameRecord): boolean;
}

export type NetworkName = 'levels' | 'sian';

export interface Request<Name extends keyof Questions = keyof Questions> {
  id: number;
  name: Name;
  parameters: Parameters<Questions[Name]>;
}

export type Reply = { id: number; answer: unknown } | { id: number; error: string };
