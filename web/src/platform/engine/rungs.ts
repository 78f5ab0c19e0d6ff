import { sianRung } from '../rules';
import type { GameRecord } from '../rules/types';
import { engine, sian } from './client';
import type { ComputerTurn } from './protocol';

/** The turn of an opponent on the ladder, from the worker that has its network. It is the same on every device. */
export function askRung(record: GameRecord, rung: number, seed: number): Promise<ComputerTurn> {
  return rung === sianRung() ? sian.ask('playRung', record, rung, seed) : engine.ask('playRung', record, rung, seed);
}
