import type { JSX } from 'preact';
import type { ReviewView } from '../../../platform/engine/protocol';
import { text } from './text';

interface Props {
  review: ReviewView;
  ply: number;
  onStep: (ply: number) => void;
}

/** White's chances through the game, with the mistakes marked. A slider lies over it, for every kind of input. */
export function Graph({ review: { chances, mistakes }, ply, onStep }: Props): JSX.Element {
  const last = Math.max(1, chances.length - 1);
  const x = (ply: number): number => (100 * ply) / last;
  const y = (ply: number): number => 96 - 92 * (chances[ply] ?? 0.5);
  const points = chances.map((_, ply) => `${x(ply)},${y(ply)}`).join(' ');
  return (
    <div class="graph">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`0,100 ${points} 100,100`} />
        <path class="even" d="M0 50H100" />
        <path class="now" d={`M${x(ply)} 0V100`} />
        {mistakes.map(({ ply, severity }) => (
          <path key={ply} class={severity} d={`M${x(ply + 1)} ${y(ply + 1)}h0`} />
        ))}
      </svg>
      <input
        type="range"
        min={0}
        max={chances.length - 1}
        value={ply}
        aria-label={text('graph')}
        aria-valuetext={text('graph.at', { move: Math.ceil(ply / 2), percent: Math.round(100 * (chances[ply] ?? 0)) })}
        onInput={(event) => onStep(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
