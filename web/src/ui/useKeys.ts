import { useLayoutEffect } from 'preact/hooks';

type Actions = Partial<Record<string, ((event: KeyboardEvent) => void) | false>>;

/** Has these keys act anywhere, unless a field, a dialog or the board has a use for them. `Letter` is any letter. */
export function useKeys(actions: Actions | false): void {
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const action = actions && actions[/^\p{Letter}$/u.test(event.key) ? 'Letter' : event.key];
      const isTaken =
        event.defaultPrevented ||
        document.querySelector('dialog[open], input:focus:not([type=checkbox]), textarea:focus');
      if (!action || isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      action(event);
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });
}
