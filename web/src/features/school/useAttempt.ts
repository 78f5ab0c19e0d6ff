import { useState } from 'preact/hooks';

/** For a sheet, which is handed what a change returned. It closes unless that is a refusal, which it then shows. */
export function useAttempt(onDone: () => void): [string | undefined, (refusal: string | undefined) => void] {
  const [refusal, setRefusal] = useState<string>();
  return [refusal, (refused) => (refused ? setRefusal(refused) : onDone())];
}
