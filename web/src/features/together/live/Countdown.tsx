import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { countdownText } from './text';

/** `until` is by `performance.now`. */
export function Countdown({ until, ...look }: { until: number; class?: string; 'aria-label'?: string }): JSX.Element {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), 250);
    return () => clearInterval(timer);
  }, []);
  return (
    <strong role="timer" {...look}>
      {countdownText(Math.max(0, Math.ceil((until - performance.now()) / 1000)))}
    </strong>
  );
}
