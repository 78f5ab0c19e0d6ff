import { useState } from 'preact/hooks';
import type { Answer } from '../platform/api/request';
import { failureText } from './failure';

export interface Change {
  /** Waits for a request that changes something, and says whether it did. */
  send: (request: Promise<Answer<unknown>>) => Promise<boolean>;
  /** Why the last one failed. */
  failure?: string;
  /** Rises with each answer, so that `useAnswer` reads again. */
  revision: number;
}

export function useChange(): Change {
  const [state, setState] = useState<Omit<Change, 'send'>>({ revision: 0 });
  const send: Change['send'] = async (request) => {
    const answer = await request;
    setState(({ revision }) => ({ revision: revision + 1, failure: answer.ok ? undefined : failureText(answer) }));
    return answer.ok;
  };
  return { ...state, send };
}
