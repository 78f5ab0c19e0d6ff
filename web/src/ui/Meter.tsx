import type { JSX } from 'preact';
import './meter.css';

/** What is being worked on, and the share of it that is done. */
export function Meter({ label, share }: { label: string; share: number }): JSX.Element {
  return (
    <label class="meter">
      {label}
      <progress value={share} />
    </label>
  );
}
