import type { JSX } from 'preact';
import type { Arena, ArenaStanding } from '../../../platform/api/generated';
import { t } from '../../../ui/i18n';
import { Icon } from '../../../ui/Icon';
import { paths } from '../../../ui/route';
import { text } from './text';

/** Those who share a rank share its step. */
export function Podium({ arena }: { arena: Arena }): JSX.Element | null {
  const steps = [1, 2, 3]
    .map((rank) => arena.standings.filter((standing) => standing.rank === rank && standing.score > 0))
    .filter((step) => step.length > 0);
  return steps.length === 0 ? null : (
    <ol class="podium" aria-label={text('podium')}>
      {steps.map((step) => {
        const { rank = 0, score = 0 } = step[0] ?? {};
        return (
          <li key={rank} class={`podium-${rank}`}>
            {rank === 1 && <Icon name="cup" />}
            {step.map(({ player, name }) => (
              <bdi key={player}>{name}</bdi>
            ))}
            <p>
              <strong>{rank}</strong>
              <small>{t('common.points', { points: score })}</small>
            </p>
          </li>
        );
      })}
    </ol>
  );
}

function Line({ standing, isOwn, isOver }: { standing: ArenaStanding; isOwn: boolean; isOver: boolean }): JSX.Element {
  const { rank, name, score, games, wins, game, paused } = standing;
  return (
    <li class={`row ${isOwn ? 'own' : ''}`} aria-current={isOwn || undefined}>
      <span class="arena-rank">{rank}</span>
      <span class="grow">
        <bdi>{name}</bdi>
        <small>
          {[text('tally', { wins, games }), paused && !isOver && text('paused')].filter(Boolean).join(' · ')}
        </small>
      </span>
      {game && !isOwn && (
        <a class="link" href={paths.live(game)} aria-label={text('watch', { name })}>
          <Icon name="board" />
        </a>
      )}
      <strong class="arena-score">{score}</strong>
    </li>
  );
}

export function Standings({ arena: { standings, me, ends_in: endsIn } }: { arena: Arena }): JSX.Element {
  const shown = !me || standings.some(({ player }) => player === me.player) ? standings : [...standings, me];
  return (
    <section class="group">
      <h2>{text('standings')}</h2>
      {shown.length > 0 && (
        <ol class="rows card arena-standings">
          {shown.map((standing) => (
            <Line
              key={standing.player}
              standing={standing}
              isOwn={standing.player === me?.player}
              isOver={endsIn === 0}
            />
          ))}
        </ol>
      )}
      <p class="fine">{text('scoring')}</p>
    </section>
  );
}
