import { useState } from 'preact/hooks';
import type { Change } from '../../platform/wasm/events';
import { tryChange } from './changes';
import type { Section } from './views';

/** For a sheet, which closes once its change is made and otherwise says why not. */
export function useAttempt(section: Section, onDone: () => void): [string | undefined, (change: Change) => void] {
  const [refusal, setRefusal] = useState<string>();
  const attempt = (change: Change): void => {
    const refused = tryChange(section, change);
    if (refused) setRefusal(refused);
    else onDone();
  };
  return [refusal, attempt];
}
