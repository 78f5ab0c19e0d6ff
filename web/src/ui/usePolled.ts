import { useEffect, useRef, useState } from 'preact/hooks';
import type { Answer } from '../platform/api/request';
import { useAnswer } from './useAnswer';

/** Time for the request that changed the revision to arrive. */
const AFTER_CHANGE = 400;

/**
 * Reads `path` again and again while the page is in view, and soon after `revision` changes. Each poll waits for the
 * last one's answer, so that a slow network gets one at all.
 */
export function usePolled<T>(path: string, revision?: unknown, every = 4000): Answer<T> | undefined {
  const [polls, setPolls] = useState(0);
  const answer = useAnswer<T>(path, polls);
  const polled = useRef(revision);
  useEffect(() => {
    const poll = (): void => {
      if (document.hidden) return;
      clearInterval(timer);
      polled.current = revision;
      setPolls((polls) => polls + 1);
    };
    const timer = answer && setInterval(poll, polled.current === revision ? every : AFTER_CHANGE);
    return () => clearInterval(timer);
  }, [answer, revision, every]);
  return answer;
}
