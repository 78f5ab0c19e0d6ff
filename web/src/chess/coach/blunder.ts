/** The coach's look at a move before it is played. It is fetched only when the coach is switched on. */
import { sian } from '../../platform/engine/client';
import type { GameRecord, Square } from '../../platform/rules/types';
import { loadMessages } from '../../ui/i18n';
import { causeSentence, punishment } from '../review/words';

export interface Blunder {
  sentence: string;
  /** The opponent's answer, written like `e3e4`. */
  answer?: string;
  /** Where the piece that would be lost stands. */
  target?: Square;
}

let prepared: Promise<unknown> | undefined;

/** Fetches the worker and the words, so that the first move need not wait for them. */
export function prepare(): Promise<unknown> {
  return (prepared ??= Promise.all([sian.ask('load'), loadMessages()]).catch((error: unknown) => {
    prepared = undefined;
    throw error;
  }));
}

export async function blunderIn(record: GameRecord, uci: string): Promise<Blunder | undefined> {
  await prepare();
  const mistake = await sian.ask('warning', record, uci);
  if (!mistake) return undefined;
  const target = mistake.tactic?.at === 1 ? mistake.tactic.target : undefined;
  return { sentence: causeSentence(mistake, record), answer: punishment(mistake), target };
}
