import type { JSX } from 'preact';
import type { Exhibition } from './exhibition';
import { text } from './text';

function pointsText(wins: number, draws: number): string {
  const whole = wins + Math.floor(draws / 2);
  return draws % 2 === 0 ? String(whole) : `${whole || ''}½`;
}

/** The host's points, then everyone else's. */
export function scoreText({ score }: Exhibition): string {
  const { won, drawn, lost } = score.value;
  return `${pointsText(won, drawn)} – ${pointsText(lost, drawn)}`;
}

export function Score({ exhibition }: { exhibition: Exhibition }): JSX.Element {
  const { won, drawn, lost } = exhibition.score.value;
  const host = exhibition.boards.value[0]?.live.value.players[exhibition.hostSide]?.name ?? text('host');
  return (
    <section class="card simul-score" aria-label={text('score')}>
      <p>
        <bdi>{host}</bdi> <strong>{scoreText(exhibition)}</strong> <span>{text('others')}</span>
      </p>
      <small>{text('tally', { won, drawn, lost, playing: exhibition.taken.value.length - won - drawn - lost })}</small>
    </section>
  );
}
