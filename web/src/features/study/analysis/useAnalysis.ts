import { useEffect, useState } from 'preact/hooks';
import type { Asked } from '../../../chess/engine/useWorker';
import { sian } from '../../../platform/engine/client';
import type { Analysis } from '../../../platform/engine/protocol';
import type { GameRecord } from '../../../platform/rules/types';

const LINES = 3;
/** A search cannot be interrupted, so it is asked for in slices, in milliseconds. Then it rests, to spare the battery. */
const SLICES = [80, 200, ...Array<number>(16).fill(450)];

/** The engine's best lines for a position, getting deeper for some seconds. */
export function useAnalysis(record: GameRecord | undefined): Asked<Analysis> {
  const [state, setState] = useState<Asked<Analysis> & { record?: GameRecord }>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    if (!record) return undefined;
    const wanted = new AbortController();
    const deepen = async (): Promise<void> => {
      let depth = 0;
      for (const milliseconds of SLICES) {
        const answer = await sian.ask('analyse', record, LINES, milliseconds);
        if (wanted.signal.aborted) return;
        if (answer.depth >= depth) setState({ record, answer });
        depth = Math.max(depth, answer.depth);
      }
    };
    const retry = (): void => {
      setState({});
      setAttempt(attempt + 1);
    };
    const fail = (error: unknown): void => {
      console.error(error);
      if (!wanted.signal.aborted) setState({ record, retry });
    };
    // Stepping quickly through a game asks nothing.
    const timer = setTimeout(() => void deepen().catch(fail), 120);
    return () => {
      clearTimeout(timer);
      wanted.abort();
    };
  }, [record, attempt]);
  return state.record === record ? state : {};
}
