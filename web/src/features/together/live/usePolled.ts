import { useEffect, useRef, useState } from 'preact/hooks';
import type { Answer } from '../../../platform/api/request';
import { useAnswer } from '../../../ui/useAnswer';

const POLL_EVERY = 4000;
/** Time for the request that changed the revision to arrive. */
const AFTER_CHANGE = 400;

/** Reads `path` again and again, and soon after `revision` changes. Each poll waits for the last one's answer. */
export function usePolled<T>(path: string, revision?: unknown): Answer<T> | undefined {
  const [polls, setPolls] = useState(0);
  const answer = useAnswer<T>(path, polls);
  const polled = useRef(revision);
  useEffect(() => {
    const poll = (): void => {
      polled.current = revision;
      setPolls((polls) => polls + 1);
    };
    const timer = answer && setTimeout(poll, polled.current === revision ? POLL_EVERY : AFTER_CHANGE);
    return () => clearTimeout(timer);
  }, [answer, revision]);
  return answer;
}
