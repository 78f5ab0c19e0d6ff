import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { countdownText } from '../live/text';

/** `until` is by `performance.now`. */
export function Countdown({ until }: { until: number }): JSX.Element {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), 500);
    return () => clearInterval(timer);
  }, []);
  return <strong role="timer">{countdownText(Math.max(0, Math.ceil((until - performance.now()) / 1000)))}</strong>;
}
