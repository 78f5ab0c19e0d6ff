import type { ComponentChildren, JSX } from 'preact';

/** Something that went wrong, which a screen reader says at once. With nothing to say, it takes no room. */
export function Alert({ children }: { children: ComponentChildren }): JSX.Element | null {
  return children ? (
    <p class="warning" role="alert">
      {children}
    </p>
  ) : null;
}
