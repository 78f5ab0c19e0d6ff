/** Notes a pupil's work at a task, for their homework and their teacher's report. */
import { noteAttempt, type Play } from '../../data/classes/attempts';
import { classTime } from '../../data/classes/known';
import type { GameRecord } from '../../platform/rules/types';

export interface About {
  /** What is being solved, such as `puzzle.ID`. */
  subject: string;
  /** What homework may ask for, such as `puzzle.fork`. */
  topics: string[];
  /** Whether only an unaided solution counts. The first wrong move or hint is then the one miss. */
  isStrict?: boolean;
  /** Whether the subject goes on in another task, as a lesson does in its next step. */
  goesOn?: boolean;
}

/** `record` is left out where the game's own rules could not replay it. */
export function noteWork(about: About, isSolved: boolean, record?: GameRecord, wrong?: string, right?: string): void {
  const [{ subject, topics }, at] = [about, classTime()];
  const play: Play | undefined = record && {
    variant: record.variant,
    fen: record.fen,
    actions: record.actions.join(' '),
    wrong,
    right,
  };
  void noteAttempt({ subject, topics, at, play, ...(isSolved ? { misses: 0, solved: at } : { misses: 1 }) });
}
