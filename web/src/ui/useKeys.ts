import { useLayoutEffect } from 'preact/hooks';

/** Has these keys act anywhere on the screen, unless a field, a dialog or the board has a use for them. */
export function useKeys(actions: Partial<Record<string, () => void>> | false): void {
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const action = actions ? actions[event.key] : undefined;
      const isTaken = event.defaultPrevented || (event.target as Element).closest('input, textarea, dialog');
      if (!action || isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      action();
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });
}
