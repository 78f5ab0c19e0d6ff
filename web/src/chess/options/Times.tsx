import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import './options.css';

/** A clock's settings. They come into view when it is switched on. */
export function Times({ isOn, children }: { isOn: boolean; children: ComponentChildren }): JSX.Element | null {
  const [row, wasOn] = [useRef<HTMLDivElement>(null), useRef(isOn)];
  useLayoutEffect(() => {
    if (!wasOn.current) row.current?.scrollIntoView({ block: 'nearest' });
    wasOn.current = isOn;
  }, [isOn, row, wasOn]);
  return isOn ? (
    <div ref={row} class="row times">
      {children}
    </div>
  ) : null;
}
