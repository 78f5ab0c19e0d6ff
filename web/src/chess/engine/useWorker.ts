import { useEffect, useRef, useState } from 'preact/hooks';

export interface Asked<T> {
  /** The answer to the present question, once it has come. */
  answer?: T;
  /** There if the worker failed. It asks again. */
  retry?: () => void;
}

/** Asks a worker again whenever `question` changes. With no question, nothing is asked. */
export function useWorker<T>(question: string | undefined, ask: () => Promise<T>): Asked<T> {
  const [state, setState] = useState<Asked<T> & { question?: string }>({});
  const [attempt, setAttempt] = useState(0);
  const latestAsk = useRef(ask);
  latestAsk.current = ask;
  useEffect(() => {
    if (question === undefined) return undefined;
    let isWanted = true;
    const retry = (): void => {
      setState({});
      setAttempt(attempt + 1);
    };
    latestAsk.current().then(
      (answer) => isWanted && setState({ question, answer }),
      (error: unknown) => {
        if (!isWanted) return;
        console.error(error);
        setState({ question, retry });
      },
    );
    return () => {
      isWanted = false;
    };
  }, [question, attempt]);
  return state.question === question ? state : {};
}
